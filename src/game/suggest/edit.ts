import { contains, pointOf, type Region } from '../geometry';
import { countTiles, type Draft } from '../level/draft';
import type { Tile } from '../level/tiles';
import type { Route } from '../prover/route';
import type { Measure, Suggestion } from './suggestion';

/** The new tile for each cell that changes. */
export type Edit = ReadonlyMap<number, Tile>;

export function edited(draft: Draft, edit: Edit): Draft {
  const cells = draft.cells.slice();
  for (const [cell, tile] of edit) cells[cell] = tile;
  return { ...draft, cells };
}

export const isWithin = (draft: Draft, within: Region | undefined, cell: number): boolean =>
  !within || contains(within, pointOf(draft, cell));

export const overlap = (a: Edit, b: Edit): boolean => [...a.keys()].some((cell) => b.has(cell));

export function suggestionOf(
  draft: Draft,
  edit: Edit,
  route: Route,
  measure?: Measure,
): Suggestion {
  const changed = [...edit.keys()].sort((a, b) => a - b);
  const cells = changed.map((cell) => ({
    at: pointOf(draft, cell),
    from: draft.cells[cell] as Tile,
    to: edit.get(cell)!,
  }));
  return { draft: edited(draft, edit), changed, route, change: { code: 'cells', cells, measure } };
}

/** Whether a cell is on the grid, and not on its edge. */
export function isInside(draft: Draft, cell: number): boolean {
  const [x, y] = pointOf(draft, cell);
  return x > 0 && y > 0 && x < draft.width - 1 && y < draft.height - 1;
}

const FEW_PELLETS = 24;

/** Whether pellets are a maze's carpet, rather than a few goals. */
export const isCarpeted = (draft: Draft): boolean => countTiles(draft).pellets > FEW_PELLETS;
