import type { Region } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { isGhost } from '../../game/level/tiles';
import { contextOf, type CanvasContext } from '../../ui/board/canvas';
import { DETAILED_CELL, paintDraft, paintTerrain } from '../../ui/board/paintMaze';
import { stampsFor } from '../../ui/board/stamps';
import type { Theme } from '../../ui/board/themes';
import { cellOf, type Camera } from '../state/camera';

/**
 * The changed cells and their neighbours, in a box for each quarter, since a mirror changes far
 * corners at once. Undefined when a ghost came or went, which recolours the others.
 */
function changedRegions(before: Draft, after: Draft, hasActors: boolean): Region[] | undefined {
  const { width, height, cells } = after;
  const regions = new Map<number, Region>();
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === before.cells[cell]) continue;
    if (hasActors && (isGhost(cells[cell]) || isGhost(before.cells[cell]))) return undefined;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const quarter = +(2 * x < width) + 2 * +(2 * y < height);
    const { left = x, top = y, right = x } = regions.get(quarter) ?? {};
    regions.set(quarter, {
      left: Math.min(left, x - 1),
      top: Math.min(top, y - 1),
      right: Math.max(right, x + 2),
      bottom: y + 2,
    });
  }
  return [...regions.values()];
}

/** The maze itself, redrawn only where it has changed. */
export class MazeLayer {
  private readonly pen: CanvasContext;
  private drawn: { draft: Draft; view: string; theme: Theme } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.pen = contextOf(canvas);
  }

  invalidate(): void {
    this.drawn = undefined;
  }

  /** A game under way has tiles that no draft has, and its actors are drawn above this layer. */
  draw(draft: Draft, camera: Camera, theme: Theme, isGame: boolean): void {
    const { pen, drawn } = this;
    const cell = cellOf(camera);
    const view = [cell, camera.x, camera.y, draft.width, draft.height, draft.colour, isGame].join();
    const isSameView = drawn?.view === view && drawn.theme === theme;
    if (isSameView && drawn.draft.cells === draft.cells) return;
    this.drawn = { draft, view, theme };
    const visible = {
      left: Math.floor(-camera.x / cell),
      top: Math.floor(-camera.y / cell),
      right: Math.ceil((pen.canvas.width - camera.x) / cell),
      bottom: Math.ceil((pen.canvas.height - camera.y) / cell),
    };
    const changed =
      isSameView && cell >= DETAILED_CELL ? changedRegions(drawn.draft, draft, !isGame) : undefined;
    for (const region of changed ?? [visible]) {
      const [left, top] = [Math.max(region.left, visible.left), Math.max(region.top, visible.top)];
      const [right, bottom] = [
        Math.min(region.right, visible.right),
        Math.min(region.bottom, visible.bottom),
      ];
      if (left >= right || top >= bottom) continue;
      const box = [left * cell, top * cell, (right - left) * cell, (bottom - top) * cell] as const;
      pen.save();
      pen.translate(camera.x, camera.y);
      pen.clearRect(...box);
      pen.beginPath();
      pen.rect(...box);
      pen.clip();
      const within = { left, top, right, bottom };
      if (isGame && cell >= DETAILED_CELL)
        paintTerrain(pen, stampsFor(theme.inColour(draft.colour), cell), draft, within);
      else paintDraft(pen, theme, draft, cell, within);
      pen.restore();
    }
  }
}
