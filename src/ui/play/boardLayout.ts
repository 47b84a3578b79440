import type { Size } from '../../game/geometry';

/** In CSS pixels. Below the least, the camera follows the player. */
export const CELL = { least: 10, most: 72 };
/** In display pixels: a cell under a following camera. */
export const followingCell = (pixelRatio: number): number => Math.round(22 * pixelRatio);
/** The minimap's longest side, and the most of the room's width or height that it may take. */
const MAP = { longest: 160, share: 0.16, gap: 8 };

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

/** In whole display pixels, which centring by CSS would not promise. */
export interface BoardLayout {
  readonly cell: number;
  readonly view: Box;
  /** Only where the camera follows. */
  readonly map?: Box;
}

const centred = (room: Size, width: number, height: number): Box => ({
  left: (room.width - width) >> 1,
  top: (room.height - height) >> 1,
  width,
  height,
});

const transposed = ({ left = 0, top = 0, width, height }: Size & Partial<Box>): Box => ({
  left: top,
  top: left,
  width: height,
  height: width,
});

function withMapBeside(maze: Size, room: Size, cell: number, pixelRatio: number) {
  const scale = Math.min(
    (MAP.longest * pixelRatio) / Math.max(maze.width, maze.height),
    (MAP.share * room.width) / maze.width,
    room.height / maze.height,
  );
  const map = centred(room, Math.ceil(maze.width * scale), Math.ceil(maze.height * scale));
  const strip = map.width + Math.round(MAP.gap * pixelRatio);
  const width = Math.max(1, Math.min(room.width - strip, maze.width * cell));
  const both = centred(room, width + strip, Math.min(room.height, maze.height * cell));
  return { view: { ...both, width }, map: { ...map, left: both.left + both.width - map.width } };
}

/** In CSS pixels: what a following camera needs to show every column, with the minimap beside it. */
export function widthToFollow({ width, height }: Size, pixelRatio: number): number {
  const map = (MAP.longest * width) / Math.max(width, height);
  const cell = followingCell(pixelRatio) / pixelRatio;
  // The map and the room are each rounded, by up to a pixel.
  return width * cell + MAP.gap + map + 2;
}

/** The whole maze if it fits. If not, part of it, with a minimap beside or under it. */
export function layOutBoard(maze: Size, room: Size, pixelRatio: number): BoardLayout {
  const fitted = Math.floor(Math.min(room.width / maze.width, room.height / maze.height));
  if (fitted >= CELL.least * pixelRatio) {
    const cell = Math.min(fitted, Math.round(CELL.most * pixelRatio));
    return { cell, view: centred(room, maze.width * cell, maze.height * cell) };
  }
  const cell = followingCell(pixelRatio);
  // The map goes where there is most to spare: by a side that the maze leaves free, or else the longer.
  const spare = (side: keyof Size) => Math.max(0, room[side] - maze[side] * cell);
  if ((spare('width') - spare('height') || room.width - room.height) > 0)
    return { cell, ...withMapBeside(maze, room, cell, pixelRatio) };
  const { view, map } = withMapBeside(transposed(maze), transposed(room), cell, pixelRatio);
  return { cell, view: transposed(view), map: transposed(map) };
}
