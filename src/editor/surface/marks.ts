import type { GameState } from '../../game/engine/state';
import { cellAt, cellsAt, isOnGrid } from '../../game/geometry';
import { portalGroups } from '../../game/level/census';
import { isPortal } from '../../game/level/tiles';
import type { CanvasContext } from '../../ui/board/canvas';
import { paintDraft } from '../../ui/board/paintMaze';
import type { Theme } from '../../ui/board/themes';
import { portalAwaitingTwin } from '../edits/portals';
import { cameraOf, cellOf } from '../state/camera';
import { isPreviewing } from '../state/draftSlice';
import type { EditorState } from '../state/editorStore';
import type { Resizing } from '../state/resizeSlice';
import { footprintOf, leavesTrail, usesBrush } from '../state/tools';
import { markInsights } from './insightMarks';
import { COLOURS, Marker } from './marker';
import { drawActors } from './moment';
import type { Insights } from './useInsights';

const MOST_RINGED = 60;

/** All that the surface is drawn from. While none of it changes, it is not drawn again. */
export function sceneOf(state: EditorState, insights: Insights, theme: Theme, game?: GameState) {
  const { shown, room, camera, resizing, validation, chosenProblem, layers, playback } = state;
  const { tool, brush, mirror, selection, stroke, cursor, cursorBy } = state;
  return {
    shown,
    room,
    camera,
    resizing,
    validation,
    chosenProblem,
    layers,
    playback,
    tool,
    brush,
    mirror,
    selection,
    cursor,
    cursorBy,
    theme,
    game,
    firstEnd: stroke?.phase === 'waiting' ? stroke.pressedAt : undefined,
    showsFootprint: !stroke || leavesTrail(tool, brush),
    insights: !isPreviewing(state) && Object.values(insights).some(Boolean) ? insights : undefined,
  };
}

export type Scene = ReturnType<typeof sceneOf>;

function markProblems(marker: Marker, { validation, chosenProblem }: Scene): void {
  for (const { code, severity, cells } of validation.problems) {
    const chosen = code === chosenProblem;
    marker.tint(
      cells.map((point) => cellAt(marker.grid, point)),
      COLOURS[severity],
      chosen ? 0.6 : severity === 'error' ? 0.35 : 0.16,
    );
    if (!chosen) continue;
    for (const [x, y] of cells.slice(0, cells.length > MOST_RINGED ? 1 : undefined))
      marker.ring([x + 0.5, y + 0.5], '#ffffff', 2);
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
function markTwins(marker: Marker, { shown, tool, brush, cursor, cursorBy }: Scene): void {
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

function markTools(marker: Marker, scene: Scene): void {
  const { shown, tool, brush, mirror, selection, cursor, cursorBy, firstEnd } = scene;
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
  markTwins(marker, scene);
  if (selection) marker.outline(selection.region, '#ffffff', 5);
  if (firstEnd) marker.tint(cellsAt(shown, [firstEnd]), COLOURS.accent, 0.5);
  if (!cursorBy || !isOnGrid(shown, cursor)) return;
  if (scene.showsFootprint)
    marker.tint(
      footprintOf(tool, { draft: shown, tile: brush, mirror }, cursor),
      COLOURS.accent,
      0.25,
    );
  const [left, top] = cursor;
  marker.outline(
    { left, top, right: left + 1, bottom: top + 1 },
    cursorBy === 'keys' ? '#ffffff' : `${COLOURS.accent}b0`,
  );
}

export function drawMarks(pen: CanvasContext, scene: Scene): void {
  const { shown, insights, resizing, theme, game } = scene;
  const camera = cameraOf(scene);
  const cell = cellOf(camera);
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.setTransform(cell, 0, 0, cell, camera.x, camera.y);
  const marker = new Marker(pen, shown, cell);
  if (insights) markInsights(marker, insights, scene);
  if (game) drawActors(marker, game, theme, cell);
  else markProblems(marker, scene);
  if (resizing) markResizing(marker, resizing, theme, cell);
  else markTools(marker, scene);
}
