import { cellAt, DX, DY, isOnGrid, type Point } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { Tile, TILES } from '../../game/level/tiles';
import { paint, type Mirror } from './paint';

/** In the order of the directions. */
const ARROWS = [Tile.arrowRight, Tile.arrowUp, Tile.arrowLeft, Tile.arrowDown];

export const isArrow = (tile: number): boolean => TILES[tile].oneWay !== undefined;

/** The arrow that points most nearly from one point to another. */
export function arrowTowards([x0, y0]: Point, [x1, y1]: Point): Tile {
  const progress = DX.map((dx, direction) => dx * (x1 - x0) + DY[direction] * (y1 - y0));
  return ARROWS[progress.indexOf(Math.max(...progress))];
}

/** The arrow for one point of a path: towards the next, or for the last, on from the one before. */
export const arrowAlong = (path: readonly Point[], at: number): Tile =>
  at + 1 < path.length
    ? arrowTowards(path[at], path[at + 1])
    : arrowTowards(path[at - 1], path[at]);

/** Arrows that follow a path of two points or more, each beside the one before. */
export function paintArrows(draft: Draft, path: readonly Point[], mirror: Mirror): Draft {
  const arrows = new Map<number, Tile>();
  const isLoop = path[0].join() === path[path.length - 1].join();
  for (const [at, point] of (isLoop ? path.slice(0, -1) : path).entries())
    if (isOnGrid(draft, point)) arrows.set(cellAt(draft, point), arrowAlong(path, at));
  return paint(draft, [...arrows.keys()], (cell) => arrows.get(cell) ?? Tile.floor, mirror);
}
