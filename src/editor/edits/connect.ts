import { NONE, pointOf } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { adjacent } from '../../game/level/edges';
import { Tile } from '../../game/level/tiles';
import { patchAt } from './shapes';

/** Breaking the outer wall is a last resort. */
const BORDER_COST = 4;

/** Opens the fewest walls that join each target to the player. `opening` is floor, or a door for ghosts. */
export function connect(draft: Draft, targets: readonly number[], opening: Tile): Draft {
  const cells = draft.cells.slice();
  const isOpen = (tile: number) =>
    tile !== Tile.wall && (tile !== Tile.door || opening === Tile.door);
  const start = cells.indexOf(Tile.player);
  const cameFrom = new Int32Array(cells.length).fill(NONE);
  const byCost: number[][] = [[start]];
  cameFrom[start] = start;
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const cell of byCost[cost] ?? []) {
      for (let direction = 0; direction < 4; direction++) {
        const next = adjacent(draft, cell, direction);
        if (next === NONE || cameFrom[next] !== NONE) continue;
        cameFrom[next] = cell;
        const [x, y] = pointOf(draft, next);
        const onBorder = x === 0 || y === 0 || x === draft.width - 1 || y === draft.height - 1;
        (byCost[cost + (isOpen(cells[next]) ? 0 : onBorder ? BORDER_COST : 1)] ??= []).push(next);
      }
    }
  }

  const carved = { ...draft, cells };
  const joined = new Uint8Array(cells.length);
  patchAt(carved, start, isOpen, joined);
  for (const target of targets) {
    const path: number[] = [];
    for (let cell = target; !joined[cell]; cell = cameFrom[cell]) path.push(cell);
    for (const cell of path) if (!isOpen(cells[cell])) cells[cell] = opening;
    for (const cell of path) if (!joined[cell]) patchAt(carved, cell, isOpen, joined);
  }
  return carved;
}
