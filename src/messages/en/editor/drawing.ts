import type { Point, Size } from '../../../game/geometry';
import type { TileName } from '../../../game/level/tiles';

/** For the tiles whose names are too long to go under a swatch. */
const captions: Partial<Record<TileName, string>> = { power: 'Power' };

export const palette = { label: 'Tiles', captions };

export const surface = {
  label: 'Maze editor',
  description:
    'Arrow keys move the cursor. Type a tile’s character to paint it. Question mark lists the keys.',
  handle: 'Drag to resize',
  size: ({ width, height }: Size) => `${width} × ${height}`,
  selected: ({ width, height }: Size) => `${width} × ${height} selected`,
  resizeTo: ({ width, height }: Size) => `Resize to ${width} × ${height}`,
  cursor: ([x, y]: Point) => `Row ${y + 1}, column ${x + 1}`,
  dragToMove: 'drag to move',
  prompts: {
    start: 'Choose where to start',
    otherEnd: 'Choose the other end',
    otherCorner: 'Choose the other corner',
    destination: 'Choose where it goes',
  },
};

export const fixes = {
  placePlayer: 'Place one',
  keepFirstPlayer: 'Keep the first',
  addPellets: 'Add pellets',
  connectPellets: 'Connect them',
  removePellets: 'Remove them',
  addGhost: 'Add one',
  addDoor: 'Add a door',
  removeGhosts: 'Remove',
  moveGhosts: 'Move it away',
  tunnelsOn: 'Turn on tunnels',
};
