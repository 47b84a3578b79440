import { blankGrid, draftOf, type Draft } from '../../game/level/draft';
import { Tile } from '../../game/level/tiles';

export interface Template {
  readonly label: string;
  readonly about: string;
  make(width: number, height: number): Draft;
}

function room(width: number, height: number): Draft {
  const grid = blankGrid(width, height, Tile.wall);
  for (let y = 1; y < height - 1; y++)
    grid.cells.fill(Tile.pellet, y * width + 1, (y + 1) * width - 1);
  grid.cells[width + (width >> 1)] = Tile.ghost;
  grid.cells[(height - 2) * width + (width >> 1)] = Tile.player;
  return draftOf(grid);
}

export const TEMPLATES: readonly Template[] = [
  { label: 'Room', about: 'Ready to go. Add walls.', make: room },
  {
    label: 'Solid rock',
    about: 'Carve corridors out.',
    make: (width, height) => draftOf(blankGrid(width, height, Tile.wall)),
  },
  {
    label: 'Empty',
    about: 'Start from nothing.',
    make: (width, height) => draftOf(blankGrid(width, height)),
  },
];
