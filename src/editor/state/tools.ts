import type { Draft } from '../../game/level/draft';
import type { Point } from '../../game/level/problem';
import { Tile } from '../../game/level/tiles';
import { clamp } from '../../ui/board/canvas';
import { paint, reflectionsOf, type Mirror } from '../edits/paint';
import {
  cellAt,
  cellsAt,
  contains,
  isOnGrid,
  lineBetween,
  patchAt,
  rectangleCells,
  regionBetween,
} from '../edits/shapes';
import { move, type Outcome, type Selection } from './selection';

/** `pick` and `test` take a cell and change nothing, so they have no gesture. */
export type ToolName = keyof typeof GESTURES | 'pick' | 'test';

export interface ToolContext {
  readonly draft: Draft;
  readonly tile: Tile;
  readonly mirror: Mirror;
  readonly selection?: Selection;
}

/** One use of a tool. Each call gives the whole outcome so far, so abandoning it costs nothing. */
export interface Gesture {
  to(path: readonly Point[]): Outcome;
  /** Whether a click with no drag leaves it waiting for a second click. */
  readonly twoClicks: boolean;
}

type Begin = (context: ToolContext, start: Point) => Gesture;

const freehand: Begin = ({ draft, tile, mirror }, start) => {
  let [painted, last] = [draft, start];
  return {
    twoClicks: false,
    to(path) {
      const points = path.flatMap((point, at) => lineBetween(path[at - 1] ?? last, point));
      last = path[path.length - 1];
      // The player is carried, and so leaves no trail of floor.
      painted = paint(
        tile === Tile.player && cellsAt(draft, points).length > 0 ? draft : painted,
        cellsAt(draft, points),
        tile,
        mirror,
      );
      return { draft: painted };
    },
  };
};

const shape =
  (cellsOf: (draft: Draft, start: Point, end: Point) => number[], twoClicks = true): Begin =>
  ({ draft, tile, mirror }, start) => ({
    twoClicks,
    to(path) {
      const end = path[path.length - 1];
      return {
        draft: paint(
          draft,
          tile === Tile.player ? cellsAt(draft, [end]) : cellsOf(draft, start, end),
          tile,
          mirror,
        ),
      };
    },
  });

function sameTilePatch(draft: Draft, point: Point): number[] {
  const seed = cellAt(draft, point);
  return isOnGrid(draft, point) ? patchAt(draft, seed, (tile) => tile === draft.cells[seed]) : [];
}

const select: Begin = ({ draft, selection }, start) => {
  const inside = ([x, y]: Point): Point => [
    clamp(x, 0, draft.width - 1),
    clamp(y, 0, draft.height - 1),
  ];
  const grabbed = selection && contains(selection.region, start) ? selection : undefined;
  return {
    twoClicks: grabbed !== undefined || isOnGrid(draft, start),
    to(path) {
      const end = path[path.length - 1];
      if (grabbed) return move(draft, grabbed, end[0] - start[0], end[1] - start[1]);
      const missed = !isOnGrid(draft, start) && end.join() === start.join();
      return {
        draft,
        selection: missed ? undefined : { region: regionBetween(inside(start), inside(end)) },
      };
    },
  };
};

export const GESTURES = {
  pencil: freehand,
  eraser: (context, start) => freehand({ ...context, tile: Tile.floor }, start),
  line: shape((draft, start, end) => cellsAt(draft, lineBetween(start, end))),
  outline: shape((draft, start, end) => rectangleCells(draft, regionBetween(start, end), false)),
  block: shape((draft, start, end) => rectangleCells(draft, regionBetween(start, end), true)),
  fill: shape((draft, _, end) => sameTilePatch(draft, end), false),
  select,
} satisfies Record<string, Begin>;

/** The cells that a click here would touch. */
export function footprintOf(
  tool: ToolName,
  { draft, tile, mirror }: ToolContext,
  point: Point,
): number[] {
  const single = tile === Tile.player && tool !== 'eraser';
  const cells = tool === 'fill' && !single ? sameTilePatch(draft, point) : cellsAt(draft, [point]);
  const paints = tool in GESTURES && tool !== 'select';
  return paints && !single ? cells.concat(reflectionsOf(draft, cells, mirror)) : cells;
}
