import { randomBelow, type Chance } from '../engine/random';
import { blankGrid } from '../level/draft';
import { distancesFrom, graphOf } from '../level/graph';
import type { Grid } from '../level/grid';
import { Tile } from '../level/tiles';
import { corridorLines, Lattice, mirroredLines } from './lattice';

export interface LayoutOptions {
  readonly width: number;
  readonly height: number;
  readonly house: boolean;
  readonly tunnels: boolean;
  readonly ghosts: number;
}

interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Draws one symmetric maze of one-cell corridors with no dead ends. */
export function drawLayout(options: LayoutOptions, chance: Chance): Grid {
  const { width, height } = options;
  const grid = blankGrid(width, height, Tile.wall);
  const xs = mirroredLines(width, chance);
  const ys = corridorLines(height, chance);
  const lattice = new Lattice(xs.length - 1, ys.length - 1);
  const paint = ({ left, top, right, bottom }: Box, tile: Tile) => {
    for (let y = top; y <= bottom; y++)
      grid.cells.fill(tile, y * width + left, y * width + right + 1);
  };

  // The house takes three blocks by two in the middle, or the ring would have nothing to enclose.
  const middle = (lattice.columns - 1) / 2;
  const houseRow = Math.floor((lattice.rows - 2) / 2);
  if (options.house) lattice.reserve(middle - 1, houseRow, middle + 1, houseRow + 1);
  lattice.weld(chance);
  ys.forEach((top, y) =>
    xs.forEach((left, x) => {
      if (lattice.isOpen(x, y, false))
        paint({ left, top, right: xs[x + 1], bottom: top }, Tile.pellet);
      if (lattice.isOpen(x, y, true))
        paint({ left, top, right: left, bottom: ys[y + 1] }, Tile.pellet);
    }),
  );

  const homes: number[] = [];
  if (options.house) {
    const ring = {
      left: xs[middle - 1],
      top: ys[houseRow],
      right: xs[middle + 2],
      bottom: ys[houseRow + 2],
    };
    const inset = (by: number) => ({
      left: ring.left + by,
      top: ring.top + by,
      right: ring.right - by,
      bottom: ring.bottom - by,
    });
    const room = inset(2);
    paint(ring, Tile.floor);
    paint(inset(1), Tile.wall);
    paint(room, Tile.floor);
    paint(
      { left: (width - 1) >> 1, right: width >> 1, top: ring.top + 1, bottom: ring.top + 1 },
      Tile.door,
    );
    const row = (room.top + room.bottom + 1) >> 1;
    for (let x = room.left; x <= room.right; x++) homes.push(row * width + x);
    homes.sort(
      (a, b) => Math.abs(2 * (a % width) + 1 - width) - Math.abs(2 * (b % width) + 1 - width),
    );
  }
  if (options.tunnels) {
    const rows = height >= 28 && randomBelow(chance, 2) ? [0.3, 0.7] : [0.5];
    for (const share of rows) {
      const y = ys[Math.round(share * lattice.rows)];
      grid.cells[y * width] = grid.cells[y * width + width - 1] = Tile.floor;
    }
  }
  placeActors(grid, homes, options.ghosts, chance);
  placePower(grid);
  return grid;
}

/** The pellet nearest a point, which need not be on the grid. */
function pelletNear({ width, cells }: Grid, x: number, y: number, sideways = 1): number {
  let [best, least] = [0, Infinity];
  cells.forEach((tile, cell) => {
    const away = sideways * Math.abs((cell % width) - x) + Math.abs(Math.floor(cell / width) - y);
    if (tile === Tile.pellet && away < least) [best, least] = [cell, away];
  });
  return best;
}

/** Ghosts fill the house first; the rest are spread over the half of the maze far from the player. */
function placeActors(grid: Grid, homes: number[], ghosts: number, chance: Chance): void {
  const { width, height, cells } = grid;
  const start = pelletNear(grid, (width - 1) / 2, height * 0.76, height);
  cells[start] = Tile.player;
  for (const home of homes.slice(0, ghosts)) cells[home] = Tile.ghost;
  const steps = distancesFrom(graphOf({ ...grid, rules: { tunnels: false } }, 'player'), [start]);
  const far = [...cells.keys()].filter(
    (cell) => cells[cell] === Tile.pellet && 2 * (cell % width) < width - 1,
  );
  far.sort((a, b) => steps[b] - steps[a]);
  far.length = Math.ceil(far.length / 2);
  for (let left = ghosts - homes.length; left > 0 && far.length > 0; left -= 2) {
    const [cell] = far.splice(randomBelow(chance, far.length), 1);
    cells[cell] = Tile.ghost;
    cells[mirrorOf(grid, cell)] = left > 1 ? Tile.ghost : Tile.floor;
  }
}

function placePower(grid: Grid): void {
  const { width, height, cells } = grid;
  const rows = Math.max(2, Math.round(height / 16));
  const columns = Math.max(1, Math.round(width / 32));
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = pelletNear(grid, 1 + column * 16, 3 + (row * (height - 7)) / (rows - 1));
      if (cells[mirrorOf(grid, cell)] === Tile.pellet)
        cells[cell] = cells[mirrorOf(grid, cell)] = Tile.power;
    }
  }
}

const mirrorOf = ({ width }: Grid, cell: number): number => cell + width - 1 - 2 * (cell % width);
