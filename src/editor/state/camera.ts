import { clamp, wholeOf, type Point, type Region } from '../../game/geometry';
import type { Grid } from '../../game/level/grid';
import { DETAILED_CELL } from '../../ui/board/paintMaze';

/** In display pixels: the size wanted for a cell, and where the maze's top left corner is. */
export interface Camera {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
}

interface Viewed {
  readonly shown: Grid;
  readonly room: Point;
  readonly camera?: Camera;
  readonly resizing?: { readonly bounds: Region; readonly by: 'handle' | 'numbers' };
}

/** In CSS pixels. The margin leaves room for the resize handles. */
const MARGIN = { wide: 44, narrow: 18 };
const LARGEST_FITTED = 56;
const LARGEST_CELL = 96;

/** Detailed cells are whole pixels, so that walls stay sharp. */
export const cellOf = ({ scale }: Camera): number =>
  scale < DETAILED_CELL ? scale : Math.floor(scale);

/** The maze and what it is about to grow into. Under a dragged handle the view holds still. */
function framed({ shown, resizing }: Viewed): Region {
  if (resizing?.by !== 'numbers') return wholeOf(shown);
  const { left, top, right, bottom } = resizing.bounds;
  return {
    left: Math.min(0, left),
    top: Math.min(0, top),
    right: Math.max(shown.width, right),
    bottom: Math.max(shown.height, bottom),
  };
}

function fitted(viewed: Viewed): Camera {
  const [width, height] = viewed.room;
  const { left, top, right, bottom } = framed(viewed);
  const margin =
    (Math.min(width, height) > 560 * devicePixelRatio ? MARGIN.wide : MARGIN.narrow) *
    devicePixelRatio;
  const scale = clamp(
    Math.min((width - 2 * margin) / (right - left), (height - 2 * margin) / (bottom - top)),
    0.25,
    LARGEST_FITTED * devicePixelRatio,
  );
  const cell = cellOf({ scale, x: 0, y: 0 });
  return {
    scale,
    x: Math.round((width - (left + right) * cell) / 2),
    y: Math.round((height - (top + bottom) * cell) / 2),
  };
}

export const cameraOf = (viewed: Viewed): Camera => viewed.camera ?? fitted(viewed);

/** Keeps the middle of the window over the maze, so that it cannot be lost. */
function overMaze({ shown, room }: Viewed, camera: Camera): Camera {
  const limit = (at: number, cells: number, side: number) =>
    Math.round(clamp(at, side / 2 - cells * cellOf(camera), side / 2));
  return {
    ...camera,
    x: limit(camera.x, shown.width, room[0]),
    y: limit(camera.y, shown.height, room[1]),
  };
}

export function panned(viewed: Viewed, dx: number, dy: number): Camera {
  const camera = cameraOf(viewed);
  return overMaze(viewed, { ...camera, x: camera.x + dx, y: camera.y + dy });
}

export function zoomed(viewed: Viewed, factor: number, about?: Point): Camera {
  const before = cameraOf(viewed);
  const [x, y] = about ?? [viewed.room[0] / 2, viewed.room[1] / 2];
  const scale = clamp(
    before.scale * factor,
    fitted(viewed).scale / 2,
    LARGEST_CELL * devicePixelRatio,
  );
  const growth = cellOf({ ...before, scale }) / cellOf(before);
  return overMaze(viewed, {
    scale,
    x: x - (x - before.x) * growth,
    y: y - (y - before.y) * growth,
  });
}

/** A maze that fits the window is all in view already, and goes on fitting it. */
export function revealing(viewed: Viewed, [x, y]: Point): Camera | undefined {
  const { camera, room } = viewed;
  if (!camera) return undefined;
  const cell = cellOf(camera);
  const shortfall = (at: number, side: number) => clamp(at, cell, side - 2 * cell) - at;
  return panned(
    viewed,
    shortfall(camera.x + x * cell, room[0]),
    shortfall(camera.y + y * cell, room[1]),
  );
}
