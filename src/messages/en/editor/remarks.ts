import type { Point, Size } from '../../../game/geometry';
import { allOf, counted, place } from '../grammar';

export interface Actors {
  readonly player: boolean;
  readonly ghosts: number;
}

const actors = ({ player, ghosts }: Actors) =>
  allOf([...(player ? ['the player'] : []), ...(ghosts > 0 ? [counted(ghosts, 'ghost')] : [])]);

/** What is said after an edit or a command. */
export const remarks = {
  // Not "Undo", so that there is only ever one button of that name.
  takeBack: 'Take back',
  removed: (lost: Actors) => `That removed ${actors(lost)}.`,
  covers: (lost: Actors) => `The selection covers ${actors(lost)}.`,
  overhangs: (tiles: number) => `The selection has ${counted(tiles, 'tile')} over the edge.`,
  playerMoved: 'The player has moved.',
  cutOff: (tiles: number) => `That cut off ${counted(tiles, 'tile')}.`,
  grew: ({ width, height }: Size) => `The maze grew to ${width} × ${height} to hold that.`,
  needsSize: ({ width, height }: Size) => `That needs a maze of at least ${width} × ${height}.`,
  noPortalsLeft: 'A maze has room for nine pairs of portals. Erase a pair to free its number.',
  portalsLeftOut: 'Some portals were left out, since a maze has room for nine pairs.',
  textSetAside: 'Your text is set aside in the Text panel.',
  nothingToPaste: 'There is nothing to paste.',
  noRoomForFix: 'There is no room for that yet. Open up some floor first.',
  nothingToDo: {
    fillWithPellets: 'There is no bare floor in reach.',
    clearPellets: 'There are no pellets.',
    addBorder: 'The maze already has a border.',
  },
  startBlocked: 'Choose an open cell to start from.',
  startOnGhost: 'A ghost starts there. Choose another cell.',
  startOnGadget: 'The player would take that gadget’s place. Choose another cell.',
  notPlayable: 'Not playable yet.',
  notPlayableFromThere: 'Not playable from there.',
  bothVersionsKept: 'This maze was also changed in another tab. Both versions are in My mazes.',
};

/** For screen readers alone. */
export const spoken = {
  cell: (tile: string, point: Point) => `${tile}, ${place(point)}.`,
  spaceFinishes: 'Space finishes.',
  brush: (tile: string) => `${tile} brush.`,
  on: (command: string) => `${command} on.`,
  off: (command: string) => `${command} off.`,
  cut: 'Cut.',
  copied: 'Copied.',
};
