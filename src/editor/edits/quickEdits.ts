import { NONE, wholeOf } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { distancesFrom, graphOf } from '../../game/level/graph';
import { LIMITS } from '../../game/level/limits';
import { isPellet, Tile } from '../../game/level/tiles';
import { paint } from './paint';
import { resize } from './resize';
import { rectangleCells } from './shapes';

export function fillWithPellets(draft: Draft): Draft {
  const start = draft.cells.indexOf(Tile.player);
  if (start < 0) return draft;
  const reach = distancesFrom(graphOf(draft, 'player'), [start]);
  return {
    ...draft,
    cells: draft.cells.map((tile, cell) =>
      tile === Tile.floor && reach[cell] !== NONE ? Tile.pellet : tile,
    ),
  };
}

export const clearPellets = (draft: Draft): Draft => ({
  ...draft,
  cells: draft.cells.map((tile) => (isPellet(tile) ? Tile.floor : tile)),
});

/** Walls the edge. Where that would cover anything, the maze grows by a cell all round instead. */
export function addBorder(draft: Draft): Draft {
  const edgeOf = (grid: Draft) => rectangleCells(grid, wholeOf(grid), false);
  const isBare = (cell: number) =>
    draft.cells[cell] === Tile.floor || draft.cells[cell] === Tile.wall;
  const { width, height } = draft;
  if (edgeOf(draft).every(isBare) || Math.max(width, height) + 2 > LIMITS.side)
    return paint(draft, edgeOf(draft).filter(isBare), Tile.wall);
  const grown = resize(draft, { left: -1, top: -1, right: width + 1, bottom: height + 1 }).draft;
  return paint(grown, edgeOf(grown), Tile.wall);
}
