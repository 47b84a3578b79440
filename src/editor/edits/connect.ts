import { NONE, pointOf } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { graphOf } from '../../game/level/graph';
import type { Grid } from '../../game/level/grid';
import { Tile } from '../../game/level/tiles';
import { flood, stops } from './reach';

/** Breaking the outer wall is a last resort. */
const BORDER_COST = 4;

/** The player must get to a target, whereas a ghost must get from one to the player. */
const WAYS = {
  player: { opening: Tile.floor, links: 'exits' },
  ghost: { opening: Tile.door, links: 'entries' },
} as const;

function costOfOpening(grid: Grid, cell: number): number {
  const [x, y] = pointOf(grid, cell);
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1 ? BORDER_COST : 1;
}

/** For each cell, the one before it on the cheapest way along `links` from `start`, or NONE. */
function cheapestWays(
  links: Int32Array,
  start: number,
  costOf: (cell: number) => number,
): Int32Array {
  const cameFrom = new Int32Array(links.length / 4).fill(NONE);
  const byCost: number[][] = [[start]];
  cameFrom[start] = start;
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const cell of byCost[cost] ?? []) {
      for (const next of links.subarray(cell * 4, cell * 4 + 4)) {
        if (next === NONE || cameFrom[next] !== NONE) continue;
        cameFrom[next] = cell;
        (byCost[cost + costOf(next)] ??= []).push(next);
      }
    }
  }
  return cameFrom;
}

/** Opens the fewest walls that join each target and the player. One that no opening helps is left. */
export function connect(
  draft: Draft,
  targets: readonly number[],
  walker: keyof typeof WAYS,
): Draft {
  const { opening, links: along } = WAYS[walker];
  const cells = draft.cells.slice();
  const isOpen = (cell: number) => !stops(cells[cell], walker);
  const allOpened = cells.map((tile, cell) => (isOpen(cell) ? tile : opening));
  const links = graphOf({ ...draft, cells: allOpened }, walker)[along];
  const start = cells.indexOf(Tile.player);
  const cameFrom = cheapestWays(links, start, (cell) =>
    isOpen(cell) ? 0 : costOfOpening(draft, cell),
  );

  const joined = new Uint8Array(cells.length);
  function join(seed: number) {
    for (const cell of flood(links, seed, (next) => isOpen(next) && !joined[next]))
      joined[cell] = 1;
  }
  join(start);
  for (const target of targets) {
    if (cameFrom[target] === NONE || joined[target]) continue;
    let cell = target;
    for (; !joined[cell]; cell = cameFrom[cell]) cells[cell] = allOpened[cell];
    join(cell);
  }
  return { ...draft, cells };
}
