import { blankGrid } from '../../../game/level/draft';
import type { Grid } from '../../../game/level/grid';
import { PRESETS } from '../../../game/level/rules';
import { Tile } from '../../../game/level/tiles';

export const SIZES = {
  small: { width: 11, height: 9 },
  medium: { width: 19, height: 17 },
  arcade: { width: 28, height: 31 },
} as const;

const rock = (width: number, height: number) => blankGrid(width, height, Tile.wall);

function roomOf(width: number, height: number, floor: Tile): Grid {
  const grid = rock(width, height);
  for (let y = 1; y < height - 1; y++) grid.cells.fill(floor, y * width + 1, (y + 1) * width - 1);
  return grid;
}

function chaseRoom(width: number, height: number): Grid {
  const grid = roomOf(width, height, Tile.pellet);
  // With no wall to hide behind, a ghost that chases is brutal.
  grid.cells[width + (width >> 1)] = Tile.wanderer;
  grid.cells[(height - 2) * width + (width >> 1)] = Tile.player;
  return grid;
}

function puzzleRoom(width: number, height: number): Grid {
  const grid = roomOf(width, height, Tile.floor);
  const middleRow = (height >> 1) * width;
  grid.cells[middleRow + 1] = Tile.player;
  grid.cells[middleRow + width - 2] = Tile.wayOut;
  return grid;
}

/** What a new maze can start as: its rules, its size until one is chosen, and its grids. */
export const KINDS = {
  chase: {
    rules: PRESETS.arcade,
    size: SIZES.medium,
    templates: [
      ['chaseRoom', chaseRoom],
      ['rock', rock],
      ['empty', blankGrid],
    ],
  },
  puzzle: {
    rules: PRESETS.puzzle,
    size: SIZES.small,
    templates: [
      ['puzzleRoom', puzzleRoom],
      ['rock', rock],
      ['empty', blankGrid],
    ],
  },
} as const;
