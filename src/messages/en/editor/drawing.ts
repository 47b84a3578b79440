import type { Point, Size } from '../../../game/geometry';
import type { TileName } from '../../../game/level/tiles';

/** For the tiles whose names are too long to go under a swatch. */
const captions: Partial<Record<TileName, string>> = { power: 'Power', cracked: 'Cracked' };

/** A gadget that is not here has the hint that players get. */
const help: Partial<Record<TileName, string>> = {
  wall: 'Drag to draw. It stops everyone.',
  pellet: 'The player must eat every one to win.',
  power: 'For a while after it, ghosts can be eaten.',
  player: 'Where the player starts. Placing it again moves it.',
  ghost: 'The rules give each one its way of hunting.',
  floor: 'Open ground, with nothing to eat.',
  door: 'Ghosts pass and the player cannot. It makes a ghost house.',
  chaser: 'Heads straight for the player.',
  ambusher: 'Aims four cells ahead of the player.',
  flanker: 'Closes in from the side opposite the chaser.',
  shy: 'Chases from afar, and backs off when close.',
  wanderer: 'Takes every turn at random.',
  portal1: 'Place one and then its twin, or drag from one to the other.',
  arrowRight: 'Drag to draw a one-way street. Click an arrow to turn it.',
  shutGate: 'A wall, until a switch opens it.',
  openGate: 'Open, until a switch shuts it.',
};

export const palette = {
  pages: { basics: 'Basics', ghosts: 'Ghosts', gadgets: 'Gadgets', tools: 'Tools' },
  captions,
  help,
};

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
    area: 'Drag over what to select',
    twin: 'Now place its twin',
    destination: 'Choose where it goes',
  },
};

export const fixes = {
  placePlayer: 'Place one',
  keepFirstPlayer: 'Keep the first',
  addPellets: 'Add pellets',
  connectPellets: 'Connect them',
  removePellets: 'Remove them',
  addWayOut: 'Add a way out',
  addTwin: 'Add its twin',
  pairPortals: 'Pair them up',
  removePortals: 'Remove the odd ones',
  connectWayOut: 'Open a path',
  addKey: 'Add a key',
  addLock: 'Add a lock',
  addSwitch: 'Add a switch',
  addGate: 'Add a gate',
  removeGadgets: 'Take away',
  addGhost: 'Add one',
  addDoor: 'Add a door',
  removeGhosts: 'Remove',
  moveGhosts: 'Move it away',
  tunnelsOn: 'Turn on tunnels',
};
