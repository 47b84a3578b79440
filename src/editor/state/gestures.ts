import { cellAt, cellsAt, contains, isOnGrid, type Point } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { Tile } from '../../game/level/tiles';
import { regionBetween } from '../../game/regions';
import { paint, reflectionsOf, type Mirror } from '../edits/paint';
import { lineBetween, nearestOnGrid, patchAt, rectangleCells } from '../edits/shapes';
import { move, type Outcome, type Selection } from './selection';

export interface ToolContext {
  readonly draft: Draft;
  readonly tile: Tile;
  readonly mirror: Mirror;
  readonly selection?: Selection;
  /** Keys cannot drag, so they select and move with a press at each end. */
  readonly cursorBy?: 'pointer' | 'keys';
}

/** One use of a tool. Each call gives the whole outcome so far, so abandoning it costs nothing. */
export interface Gesture {
  to(path: readonly Point[]): Outcome;
  /** Present if a click with no drag leaves it waiting for a second: what the screen then asks for. */
  readonly prompt?: 'otherEnd' | 'otherCorner' | 'destination';
}

export type Begin = (context: ToolContext, start: Point) => Gesture;

const freehand: Begin = ({ draft, tile, mirror }, start) => {
  let [painted, last] = [draft, start];
  return {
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
  (cellsOf: (draft: Draft, start: Point, end: Point) => number[]): Begin =>
  ({ draft, tile, mirror }, start) => ({
    prompt: isOnGrid(draft, start) && tile !== Tile.player ? 'otherEnd' : undefined,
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

/** The patch under a point and the matching patch under each of its reflections, with the tile for each. */
export function floods(
  { draft, tile, mirror }: ToolContext,
  point: Point,
): { cells: number[]; tile: Tile }[] {
  if (!isOnGrid(draft, point)) return [];
  const seed = cellAt(draft, point);
  if (tile === Tile.player) return [{ cells: [seed], tile }];
  const seen = new Uint8Array(draft.cells.length);
  const patchOf = (cell: number, old: number) =>
    !seen[cell] && draft.cells[cell] === old
      ? patchAt(draft, cell, (other) => other === old, seen)
      : [];
  return [
    { cells: patchOf(seed, draft.cells[seed]), tile },
    ...reflectionsOf(draft, mirror).map((reflection) => ({
      cells: patchOf(reflection.cell(seed), reflection.tile(draft.cells[seed])),
      tile: reflection.tile(tile),
    })),
  ];
}

const fill: Begin = (context) => ({
  to: (path) => ({
    draft: floods(context, path[path.length - 1]).reduce(
      (painted, { cells, tile }) => paint(painted, cells, tile),
      context.draft,
    ),
  }),
});

const select: Begin = ({ draft, selection, cursorBy }, start) => {
  const grabbed = selection && contains(selection.region, start) ? selection : undefined;
  const byKeys = cursorBy === 'keys';
  const prompt = grabbed ? 'destination' : 'otherCorner';
  let moved = false;
  return {
    prompt: byKeys ? prompt : undefined,
    to(path) {
      const end = path[path.length - 1];
      const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
      moved ||= dx !== 0 || dy !== 0;
      if (grabbed) return dx || dy ? move(draft, grabbed, dx, dy) : { draft, selection };
      const deselects = !moved && !byKeys && (selection || !isOnGrid(draft, start));
      return {
        draft,
        selection: deselects
          ? undefined
          : { region: regionBetween(nearestOnGrid(draft, start), nearestOnGrid(draft, end)) },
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
  fill,
  select,
} satisfies Record<string, Begin>;

/** The tools that paint with the brush. */
export type DrawingTool = Exclude<keyof typeof GESTURES, 'eraser' | 'select'>;
