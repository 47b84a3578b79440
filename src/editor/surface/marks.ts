import { cellAt, cellsAt, isOnGrid, pointOf, type Point, type Region } from '../../game/geometry';
import { portalGroups } from '../../game/level/census';
import type { Grid } from '../../game/level/grid';
import { isPortal } from '../../game/level/tiles';
import type { CanvasContext } from '../../ui/board/canvas';
import { paintDraft } from '../../ui/board/paintMaze';
import type { Theme } from '../../ui/board/themes';
import { portalAwaitingTwin } from '../edits/portals';
import { cameraOf, cellOf } from '../state/camera';
import type { EditorState } from '../state/editorStore';
import type { Resizing } from '../state/resizeSlice';
import { footprintOf, usesBrush } from '../state/tools';
import { legsOf } from './trail';

/** What is known about the maze from playing it. */
export interface Insights {
  readonly route?: readonly (readonly number[])[];
  /** The last run, a list of cells for each life. */
  readonly trail?: readonly (readonly number[])[];
  readonly deaths?: Uint16Array;
  /** Pellets that can never be eaten safely. */
  readonly unsafe?: readonly Point[];
}

const COLOURS = {
  error: '#ff5257',
  notice: '#ffb866',
  accent: '#ffc83d',
  route: '#63e68b',
  trail: '#55d4ff',
};

/** Draws over the maze in cell units, with lines a fixed number of CSS pixels wide. */
class Marker {
  readonly pen: CanvasContext;
  readonly grid: Grid;
  /** One CSS pixel, in cells. */
  readonly pixel: number;

  constructor(pen: CanvasContext, grid: Grid, cell: number) {
    this.pen = pen;
    this.grid = grid;
    this.pixel = devicePixelRatio / cell;
  }

  /** Runs along a row are drawn as one, so that marking a whole maze stays quick. */
  tint(cells: readonly number[], colour: string, alpha: number): void {
    const { pen, grid } = this;
    const ordered = Int32Array.from(cells).sort();
    pen.fillStyle = colour;
    pen.globalAlpha = alpha;
    for (let at = 0; at < ordered.length;) {
      const first = ordered[at];
      let last = first;
      while (
        ++at < ordered.length &&
        (ordered[at] === last || (ordered[at] === last + 1 && ordered[at] % grid.width > 0))
      )
        last = ordered[at];
      pen.fillRect(first % grid.width, Math.floor(first / grid.width), last - first + 1, 1);
    }
    pen.globalAlpha = 1;
  }

  stroke(colour: string, width: number, dash: number, trace: (pen: CanvasContext) => void): void {
    const { pen, pixel } = this;
    pen.strokeStyle = colour;
    pen.lineWidth = width * pixel;
    pen.lineJoin = 'round';
    pen.setLineDash(dash > 0 ? [dash * pixel, dash * pixel] : []);
    pen.beginPath();
    trace(pen);
    pen.stroke();
  }

  outline({ left, top, right, bottom }: Region, colour: string, dash = 0): void {
    this.stroke(colour, 2, dash, (pen) => pen.rect(left, top, right - left, bottom - top));
  }

  private middleOf(cell: number, offset = 0): Point {
    const [x, y] = pointOf(this.grid, cell);
    return [x + 0.5 + offset, y + 0.5 + offset];
  }

  /** A dotted line from the rim of one portal to the rim of another. */
  link([from, to]: readonly number[], colour: string): void {
    const [[x0, y0], [x1, y1]] = [this.middleOf(from), this.middleOf(to)];
    const rim = 0.5 / Math.hypot(x1 - x0, y1 - y0);
    this.stroke(colour, 1.5, 4, (pen) => {
      pen.moveTo(x0 + (x1 - x0) * rim, y0 + (y1 - y0) * rim);
      pen.lineTo(x1 - (x1 - x0) * rim, y1 - (y1 - y0) * rim);
    });
  }

  /** A path through cells, with a ring where it ends. `offset` keeps two paths apart. */
  path(cells: readonly number[], colour: string, offset: number): void {
    const { walks, jumps } = legsOf(this.grid, cells);
    this.stroke(`${colour}c0`, 2.5, 0, (pen) => {
      for (const walk of walks)
        walk.forEach((cell, at) =>
          pen[at > 0 ? 'lineTo' : 'moveTo'](...this.middleOf(cell, offset)),
        );
    });
    for (const jump of jumps) this.link(jump, `${colour}90`);
    this.stroke(colour, 3, 0, (pen) =>
      pen.arc(
        ...this.middleOf(cells[cells.length - 1], offset),
        Math.max(0.42, 6 * this.pixel),
        0,
        2 * Math.PI,
      ),
    );
  }
}

function markInsights(
  marker: Marker,
  { route = [], trail = [], deaths, unsafe = [] }: Insights,
): void {
  const most = deaths?.reduce((a, b) => Math.max(a, b)) ?? 0;
  deaths?.forEach(
    (count, cell) =>
      count > 0 && marker.tint([cell], COLOURS.error, 0.12 + 0.7 * Math.sqrt(count / most)),
  );
  for (const cells of route) marker.path(cells, COLOURS.route, -0.06);
  for (const cells of trail) marker.path(cells, COLOURS.trail, 0.06);
  marker.tint(
    unsafe.map((point) => cellAt(marker.grid, point)),
    COLOURS.error,
    0.45,
  );
}

const MOST_RINGED = 60;

function markProblems(marker: Marker, { validation, chosenProblem }: EditorState): void {
  for (const { code, severity, cells } of validation.problems) {
    const chosen = code === chosenProblem;
    marker.tint(
      cells.map((point) => cellAt(marker.grid, point)),
      COLOURS[severity],
      chosen ? 0.6 : severity === 'error' ? 0.35 : 0.16,
    );
    if (!chosen) continue;
    // Rings stay visible however small the cells are.
    for (const [x, y] of cells.slice(0, cells.length > MOST_RINGED ? 1 : undefined)) {
      marker.stroke('#ffffff', 2, 0, (pen) =>
        pen.arc(x + 0.5, y + 0.5, Math.max(0.55, 8 * marker.pixel), 0, 2 * Math.PI),
      );
    }
  }
}

/** What a resize will cut is red, and what it will add is drawn faintly. */
function markResizing(
  marker: Marker,
  { bounds, result }: Resizing,
  theme: Theme,
  cell: number,
): void {
  const { pen, grid } = marker;
  const kept = [bounds.left, bounds.top, result.width, result.height] as const;
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, grid.width, grid.height);
  pen.rect(...kept);
  pen.clip('evenodd');
  pen.fillStyle = `${COLOURS.error}80`;
  pen.fillRect(0, 0, grid.width, grid.height);
  pen.clearRect(...kept);
  pen.fillStyle = `${COLOURS.accent}20`;
  pen.fillRect(...kept);
  pen.globalAlpha = 0.7;
  pen.transform(1 / cell, 0, 0, 1 / cell, bounds.left, bounds.top);
  paintDraft(pen, theme, result, cell);
  pen.restore();
  marker.outline(bounds, COLOURS.accent, 6);
}

/** The Portal brush joins up every pair, and an open one to the cursor. Else, only the one pointed at. */
function markTwins(marker: Marker, { shown, tool, brush, cursor, cursorBy }: EditorState): void {
  const [pointedAt] = cursorBy ? cellsAt(shown, [cursor]) : [];
  const isPlacing = usesBrush(tool) && isPortal(brush);
  for (const group of portalGroups(shown)) {
    const isPointedAt = group.includes(pointedAt);
    if (group.length === 2 && (isPlacing || isPointedAt))
      marker.link(group, isPointedAt ? '#ffffff' : '#ffffff70');
  }
  const open = isPlacing ? portalAwaitingTwin(shown) : undefined;
  if (open !== undefined && pointedAt !== undefined && pointedAt !== open)
    marker.link([open, pointedAt], COLOURS.accent);
}

function markTools(marker: Marker, state: EditorState): void {
  const { shown, mirror, selection, cursor, cursorBy, stroke } = state;
  const { width, height } = shown;
  if (mirror.across)
    marker.outline(
      { left: width / 2, right: width / 2, top: -0.4, bottom: height + 0.4 },
      `${COLOURS.accent}50`,
    );
  if (mirror.down)
    marker.outline(
      { left: -0.4, right: width + 0.4, top: height / 2, bottom: height / 2 },
      `${COLOURS.accent}50`,
    );
  markTwins(marker, state);
  if (selection) marker.outline(selection.region, '#ffffff', 5);
  if (stroke?.phase === 'waiting')
    marker.tint(cellsAt(shown, [stroke.pressedAt]), COLOURS.accent, 0.5);
  if (!cursorBy || !isOnGrid(shown, cursor)) return;
  if (!stroke)
    marker.tint(
      footprintOf(state.tool, { ...state, tile: state.brush }, cursor),
      COLOURS.accent,
      0.25,
    );
  const [left, top] = cursor;
  marker.outline(
    { left, top, right: left + 1, bottom: top + 1 },
    cursorBy === 'keys' ? '#ffffff' : `${COLOURS.accent}b0`,
  );
}

export function drawMarks(
  pen: CanvasContext,
  state: EditorState,
  insights: Insights,
  theme: Theme,
): void {
  const camera = cameraOf(state);
  const cell = cellOf(camera);
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(cell, 0, 0, cell, camera.x, camera.y);
  const marker = new Marker(pen, state.shown, cell);
  if (state.shown.cells === state.draft.cells)
    markInsights(marker, state.layers.trail ? insights : { ...insights, trail: undefined });
  markProblems(marker, state);
  if (state.resizing) markResizing(marker, state.resizing, theme, cell);
  else markTools(marker, state);
}
