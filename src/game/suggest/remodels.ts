import { randomBelow, type Chance } from '../engine/random';
import { NONE, pointOf, type Region } from '../geometry';
import { cellsWith } from '../level/census';
import { distancesFrom, graphOf } from '../level/graph';
import type { LevelMap } from '../level/levelMap';
import { isPellet, Tile } from '../level/tiles';
import { isWithin, overlap, type Edit } from './edit';
import type { Gauge, Sense } from './gauges';
import { Passages } from './passages';
import { mirrorsOf } from './symmetry';

/**
 * What a chase can be changed by. Passages are tried both ways, whichever is wanted: a new one is an
 * escape for the player, but also a short cut for the ghosts.
 */
export const LEADS = ['power', 'ghosts', 'openings', 'closings'] as const;
export type Lead = (typeof LEADS)[number];

const ARCADE_CELLS = 28 * 31;
/** A new ghost starts at least this far from the player. */
const FAIR_STEPS = 6;
const DANGER_RADIUS = 4;
/** Each pick is the most dangerous of this many drawn at random. */
const DRAWS = 4;

/** Gives random remodellings of a chase, of some kinds and a strength from 1 up. */
export function remodeller(level: LevelMap, sense: Sense, { deaths }: Gauge, within?: Region) {
  const { cells } = level;
  const chance: Chance = { random: 1 };
  const passages = new Passages(level);
  const mirrored = mirrorsOf(level, within);
  const single = (tile: Tile) => (cell: number) => new Map([[cell, tile]]);
  const isAllowed = (edit: Edit) => [...edit.keys()].every((cell) => isWithin(level, within, cell));
  const isGround = (tile: number) => tile === Tile.floor || tile === Tile.wall || isPellet(tile);

  /** With their mirror images, unless one of those would land on something else. */
  const symmetric = (edits: readonly Edit[]): Edit[] =>
    edits
      .filter(isAllowed)
      .map((edit) => new Map([...mirrored(edit)].filter(([cell, tile]) => cells[cell] !== tile)))
      .filter((edit) => [...edit.keys()].every((cell) => isGround(cells[cell])));

  function ghostHomes(): number[] {
    const walk = distancesFrom(graphOf(level, 'player'), [level.start]);
    const starts = level.ghosts.map(({ cell }) => cell);
    const fromGhosts = distancesFrom(graphOf(level, 'ghost'), starts);
    const inHouse = cellsWith(level, Tile.floor).filter(
      (cell) => walk[cell] === NONE && fromGhosts[cell] !== NONE && isWithin(level, within, cell),
    );
    if (inHouse.length > 0) return inHouse;
    return passages.plainCells.filter((cell) => walk[cell] >= FAIR_STEPS);
  }

  const spareGhosts = level.ghosts.slice(1).map(({ cell }) => cell);
  const tidy = (edits: readonly Edit[]) => edits.filter((edit) => passages.keepsStyle(edit));
  const choices: Record<Lead, Edit[]> = {
    power: symmetric(
      sense > 0
        ? cellsWith(level, Tile.power).map(single(Tile.pellet))
        : passages.plainCells.map(single(Tile.power)),
    ),
    ghosts: (sense > 0
      ? ghostHomes().map(single(Tile.chaser))
      : spareGhosts.map(single(Tile.floor))
    ).filter(isAllowed),
    openings: tidy(symmetric(passages.openings())),
    closings: tidy(symmetric(passages.closings())),
  };

  const deathCells = [...cells.keys()].filter((cell) => deaths?.[cell]);
  /** An escape helps most, and is missed most, where the bots are caught. */
  function dangerNear(edit: Edit): number {
    const [x, y] = pointOf(level, [...edit.keys()][0]);
    return deathCells.reduce((sum, cell) => {
      const [otherX, otherY] = pointOf(level, cell);
      const isNear = Math.abs(x - otherX) + Math.abs(y - otherY) <= DANGER_RADIUS;
      return sum + (isNear ? deaths![cell] : 0);
    }, 0);
  }

  function withMore(edit: Edit, from: readonly Edit[], count: number): Edit {
    for (let tries = 4 * count; count > 0 && tries > 0 && from.length > 0; tries--) {
      const [pick] = Array.from({ length: DRAWS }, () => from[randomBelow(chance, from.length)])
        .map((drawn) => ({ drawn, danger: dangerNear(drawn) }))
        .sort((a, b) => b.danger - a.danger);
      const both = new Map([...edit, ...pick.drawn]);
      if (overlap(edit, pick.drawn) || !passages.keepsStyle(both)) continue;
      edit = both;
      count--;
    }
    return edit;
  }

  const scale = Math.max(1, Math.round(Math.sqrt(cells.length / ARCADE_CELLS)));
  return (leads: readonly Lead[], strength: number): Edit =>
    leads.reduce<Edit>((edit, lead) => withMore(edit, choices[lead], strength * scale), new Map());
}
