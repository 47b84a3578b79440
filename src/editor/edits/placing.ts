import { NONE, pointOf } from '../../game/geometry';
import { countTiles, type Draft } from '../../game/level/draft';
import { distancesTo, graphOf } from '../../game/level/graph';
import { Tile } from '../../game/level/tiles';
import { paint } from './paint';
import { flood } from './reach';

/** The cells that an actor may be put on: floor, and any pellet but the last. */
function spareCells(draft: Draft): number[] {
  const { pellets, powerPellets } = countTiles(draft);
  const isSpare = (tile: number) =>
    tile === Tile.floor || (tile === Tile.pellet && pellets + powerPellets > 1);
  return [...draft.cells.keys()].filter((cell) => isSpare(draft.cells[cell]));
}

const bestOf = (cells: readonly number[], worth: (cell: number) => number) =>
  cells.reduce((best, cell) => (worth(cell) > worth(best) ? cell : best));

/** The spare cells from which the most pellets can be reached, and then the most floor. */
function bestStarts(draft: Draft): number[] {
  const { cells } = draft;
  const graph = graphOf(draft, 'player');
  const spare = spareCells(draft);
  const reached = new Uint8Array(cells.length);
  let best = { cell: NONE, worth: 0 };
  for (const cell of spare) {
    // It can lead to no more than the cell that led to it.
    if (reached[cell]) continue;
    let worth = 0;
    for (const open of flood(graph.exits, cell)) {
      reached[open] = 1;
      worth += cells[open] === Tile.pellet ? cells.length + 1 : 1;
    }
    if (worth > best.worth) best = { cell, worth };
  }
  if (best.cell === NONE) return [];
  const toBest = distancesTo(graph, [best.cell]);
  return spare.filter((cell) => toBest[cell] !== NONE);
}

/** Where the most pellets are in reach, or failing that in a wall; low down in the middle. */
export function placePlayer(draft: Draft): Draft {
  const { width, height, cells } = draft;
  const starts = bestStarts(draft);
  const area =
    starts.length > 0 ? starts : [...cells.keys()].filter((cell) => cells[cell] === Tile.wall);
  const nearness = (cell: number) => {
    const [x, y] = pointOf(draft, cell);
    return -Math.hypot(x - (width - 1) / 2, y - height * 0.75);
  };
  return area.length > 0 ? paint(draft, [bestOf(area, nearness)], Tile.player) : draft;
}

/** Where it has furthest to come to the player, without starting behind a door. */
export function addFarGhost(draft: Draft, tile: Tile = Tile.ghost): Draft {
  const toPlayer = distancesTo(graphOf(draft, 'player'), [draft.cells.indexOf(Tile.player)]);
  const apart = spareCells(draft).filter((cell) => toPlayer[cell] > 1);
  return apart.length > 0 ? paint(draft, [bestOf(apart, (cell) => toPlayer[cell])], tile) : draft;
}
