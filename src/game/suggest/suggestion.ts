import type { Point } from '../geometry';
import type { Draft } from '../level/draft';
import { isGhost, Tile } from '../level/tiles';
import type { Route } from '../prover/route';

export const WANTS = ['beatable', 'harder', 'easier', 'finished'] as const;
export type Want = (typeof WANTS)[number];

export interface CellChange {
  readonly at: Point;
  readonly from: Tile;
  readonly to: Tile;
}

/** What can become of a cell, for summing up a change to many. */
export const REMODELS = [
  'opened',
  'walled',
  'powerAdded',
  'powerRemoved',
  'ghostAdded',
  'ghostRemoved',
  'other',
] as const;
export type Remodel = (typeof REMODELS)[number];

function remodelOf({ from, to }: CellChange): Remodel {
  if (from === Tile.wall) return 'opened';
  if (to === Tile.wall) return 'walled';
  if (to === Tile.power) return 'powerAdded';
  if (from === Tile.power) return 'powerRemoved';
  if (isGhost(to)) return 'ghostAdded';
  return isGhost(from) ? 'ghostRemoved' : 'other';
}

export function countRemodels(cells: readonly CellChange[]): Record<Remodel, number> {
  const counts = Object.fromEntries(REMODELS.map((kind) => [kind, 0])) as Record<Remodel, number>;
  for (const cell of cells) counts[remodelOf(cell)]++;
  // What leaves one cell and arrives at another has only moved.
  for (const [added, removed] of [
    ['powerAdded', 'powerRemoved'],
    ['ghostAdded', 'ghostRemoved'],
  ] as const) {
    const moved = Math.min(counts[added], counts[removed]);
    counts[added] -= moved;
    counts[removed] -= moved;
    counts.other += 2 * moved;
  }
  return counts;
}

/** A chase's `hardness` runs from 0 to 1. A puzzle's `steps` are those of its solution. */
export interface Measure {
  readonly code: 'hardness' | 'steps';
  readonly before: number;
  readonly after: number;
}

/** What a suggestion does, as facts for a sentence. */
export type Change =
  | { readonly code: 'cells'; readonly cells: readonly CellChange[]; readonly measure?: Measure }
  | { readonly code: 'slower-ghosts'; readonly percent: number }
  | { readonly code: 'longer-limit' }
  | { readonly code: 'tunnels' }
  | { readonly code: 'finished' };

export interface Suggestion {
  readonly draft: Draft;
  /** The cells that differ from the maze that was given. */
  readonly changed: readonly number[];
  /** Wins `draft` with no life lost. */
  readonly route: Route;
  readonly change: Change;
}

/** Hears the best three so far, best first. */
export type Report = (found: readonly Suggestion[]) => void;
