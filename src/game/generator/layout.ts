import { randomBelow, type Chance } from '../engine/random';
import { blankGrid } from '../level/draft';
import { distancesFrom, graphOf } from '../level/graph';
import type { Grid } from '../level/grid';
import { Tile } from '../level/tiles';
import { buildHouse } from './carving';
import { mirrorOf } from './cells';
import { CARVERS, type Style } from './styles';

export interface LayoutOptions {
  readonly width: number;
  readonly height: number;
  readonly house: boolean;
  readonly tunnels: boolean;
  readonly ghosts: number;
  readonly style?: Style;
}

/** Draws one symmetric maze with no dead ends. */
export function drawLayout(options: LayoutOptions, chance: Chance): Grid {
  const { width, height, style = 'arcade' } = options;
  const grid = blankGrid(width, height, Tile.wall);
  const { ring, tunnelRows } = CARVERS[style](grid, options, chance);
  const homes = options.house ? buildHouse(grid, ring) : [];
  for (const y of options.tunnels ? tunnelRows : [])
    grid.cells[y * width] = grid.cells[y * width + width - 1] = Tile.floor;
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
