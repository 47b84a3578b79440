import { blankGrid, draftOf, type Draft } from '../../game/level/draft';
import { Tile } from '../../game/level/tiles';

function room(width: number, height: number): Draft {
  const grid = blankGrid(width, height, Tile.wall);
  for (let y = 1; y < height - 1; y++)
    grid.cells.fill(Tile.pellet, y * width + 1, (y + 1) * width - 1);
  grid.cells[width + (width >> 1)] = Tile.ghost;
  grid.cells[(height - 2) * width + (width >> 1)] = Tile.player;
  return draftOf(grid);
}

export const TEMPLATES = [
  { name: 'room', make: room },
  {
    name: 'rock',
    make: (width: number, height: number) => draftOf(blankGrid(width, height, Tile.wall)),
  },
  { name: 'empty', make: (width: number, height: number) => draftOf(blankGrid(width, height)) },
] as const;
