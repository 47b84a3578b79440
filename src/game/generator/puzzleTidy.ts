import { pointOf } from '../geometry';
import { blankGrid } from '../level/draft';
import type { Grid } from '../level/grid';
import { isPortal, Tile } from '../level/tiles';
import type { Work } from '../work';
import { around, insideOf, openAround } from './cells';
import { meeting, solvePuzzle, type Goal, type Solved } from './puzzleTrial';

const withTile = (grid: Grid, cell: number, tile: Tile): Grid => ({
  ...grid,
  cells: grid.cells.with(cell, tile),
});

/** The plainer tiles to try on a cell. Floor that the solution skirts stays: it is the room to go wrong in. */
function plainer(grid: Grid, cell: number, { path, reached }: Solved): Tile[] {
  const tile = grid.cells[cell];
  if (tile === Tile.wall || tile === Tile.player || tile === Tile.wayOut || isPortal(tile))
    return [];
  if (tile !== Tile.floor && tile !== Tile.ice)
    return reached.has(cell) ? [Tile.floor] : [Tile.floor, Tile.wall];
  const beside = openAround(grid, cell);
  const inPlay = beside.filter((near) => path.includes(near) || grid.cells[near] !== Tile.floor);
  const isRemote =
    !path.includes(cell) && (inPlay.length < 2 || !inPlay.some((near) => path.includes(near)));
  if (!reached.has(cell) || beside.length < 2 || isRemote) return [Tile.wall, Tile.floor];
  return beside.some((near) => grid.cells[near] === Tile.ice) ? [] : [Tile.floor];
}

/** Takes out whatever the goal can do without: idle gadgets, dead ends and floor that is out of play. */
export function* tidied(goal: Goal, found: Grid): Work<Grid | undefined> {
  let grid = found;
  let solved = yield* meeting(goal, grid);
  if (!solved) return undefined;
  for (let before; before !== grid;) {
    before = grid;
    for (const cell of insideOf(grid)) {
      for (const tile of plainer(grid, cell, solved)) {
        if (tile === grid.cells[cell]) continue;
        const simpler = withTile(grid, cell, tile);
        const still: Solved | undefined = yield* meeting(goal, simpler);
        if (!still) continue;
        [grid, solved] = [simpler, still];
        break;
      }
    }
  }
  return grid;
}

/** Adds a treat where it can be had, by the longest detour. It goes in an alcove if no floor will do. */
export function* withTreat(goal: Goal, grid: Grid): Work<Grid | undefined> {
  for (const ground of [Tile.floor, Tile.wall]) {
    let best: Grid | undefined;
    let longest = goal.depth;
    for (const cell of insideOf(grid)) {
      if (grid.cells[cell] !== ground) continue;
      if (around(grid, cell).every((next) => grid.cells[next] === Tile.wall)) continue;
      // A pellet there makes the solution fetch it.
      const fetching = yield* solvePuzzle(withTile(grid, cell, Tile.pellet));
      if (typeof fetching === 'string' || fetching.path.length <= longest) continue;
      const treated = withTile(grid, cell, Tile.treat);
      if (yield* meeting(goal, treated)) [best, longest] = [treated, fetching.path.length];
    }
    if (best) return best;
  }
  return undefined;
}

/** With just one cell of wall round it. */
export function cropped(grid: Grid): Grid {
  const open = insideOf(grid).filter((cell) => grid.cells[cell] !== Tile.wall);
  const [xs, ys] = [0, 1].map((axis) => open.map((cell) => pointOf(grid, cell)[axis]));
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  const crop = blankGrid(Math.max(...xs) + 2 - left, Math.max(...ys) + 2 - top, Tile.wall);
  open.forEach((cell, at) => {
    crop.cells[(ys[at] - top) * crop.width + xs[at] - left] = grid.cells[cell];
  });
  return crop;
}
