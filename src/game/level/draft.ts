import { tileCensus } from './census';
import type { Grid } from './grid';
import { LIMITS } from './limits';
import { failure, type Failure } from './problem';
import { PRESETS, type Rules } from './rules';
import { isGhost, Tile } from './tiles';

/** The walls' palettes. Links store a colour's place here, so a new one goes at the end. */
export const COLOURS = [
  'blue',
  'teal',
  'green',
  'yellow',
  'orange',
  'red',
  'pink',
  'purple',
] as const;
export type Colour = (typeof COLOURS)[number];

/** Any grid within the limits, playable or not. */
export interface Draft extends Grid {
  /** As `cleanName` leaves it; empty when there is none. So is `author`. */
  readonly name: string;
  readonly author: string;
  readonly rules: Rules;
  readonly colour: Colour;
  /** Shown before the start and after a win; kept as names are. */
  readonly note: string;
  readonly winNote: string;
}

export function blankGrid(width: number, height: number, tile: Tile = Tile.floor): Grid {
  return { width, height, cells: new Uint8Array(width * height).fill(tile) };
}

export function draftOf({ width, height, cells }: Grid, rest: Partial<Draft> = {}): Draft {
  const plain = { name: '', author: '', colour: COLOURS[0], note: '', winNote: '' };
  return { ...plain, rules: PRESETS.classic, ...rest, width, height, cells };
}

export interface TileCounts {
  walls: number;
  pellets: number;
  powerPellets: number;
  ghosts: number;
  players: number;
}

export function countTiles(grid: Grid): TileCounts {
  const counts = tileCensus(grid);
  return {
    walls: counts[Tile.wall],
    pellets: counts[Tile.pellet],
    powerPellets: counts[Tile.power],
    ghosts: counts.reduce((sum, count, tile) => sum + (isGhost(tile) ? count : 0), 0),
    players: counts[Tile.player],
  };
}

/** Zero-width spaces arrive unseen in pasted text. Joiners stay: emoji and Persian need them. */
export const withoutZeroWidthSpaces = (text: string): string => text.replace(/[\u200b\ufeff]/g, '');

/** One line that cannot steer a terminal or reorder the text around it. */
export function cleanName(text: string): string {
  return withoutZeroWidthSpaces(text.toWellFormed())
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();
}

export function refuseGhosts(grid: Grid): Failure | undefined {
  const { ghosts } = countTiles(grid);
  if (ghosts <= LIMITS.ghosts) return undefined;
  return failure({ code: 'too-many-ghosts', count: ghosts });
}
