import { clamp, type Region } from '../../game/geometry';
import type { Grid } from '../../game/level/grid';
import { offscreenContext, type CanvasContext } from '../board/canvas';
import { watchContextLoss } from '../board/contextLoss';
import { paintTerrain } from '../board/paintMaze';
import type { Stamps } from '../board/stamps';

/** With a moving camera, this many cells beyond the view are drawn ready. */
const SPARE_CELLS = 8;

/** All that stays put, drawn once off screen and copied from there. Pixels count from the maze's corner. */
export class TerrainLayer {
  private readonly shown: Grid;
  private readonly context: CanvasContext;
  private readonly stamps: Stamps;
  private readonly columns: number;
  private readonly rows: number;
  private drawn: Region = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(stamps: Stamps, shown: Grid, viewWidth: number, viewHeight: number) {
    const { width, height } = shown;
    this.shown = shown;
    this.stamps = stamps;
    this.columns = Math.min(width, Math.ceil(viewWidth / stamps.cell) + 2 * SPARE_CELLS);
    this.rows = Math.min(height, Math.ceil(viewHeight / stamps.cell) + 2 * SPARE_CELLS);
    this.context = offscreenContext(this.columns * stamps.cell, this.rows * stamps.cell, {
      alpha: false,
    });
    watchContextLoss(this.context.canvas);
  }

  /** Makes sure that a view is drawn, keeping whatever of it already is. */
  cover(x: number, y: number, width: number, height: number): void {
    const { cell } = this.stamps;
    const { context, drawn: old } = this;
    if (
      old.left * cell <= x &&
      old.right * cell >= x + width &&
      old.top * cell <= y &&
      old.bottom * cell >= y + height
    )
      return;
    const left = clamp(Math.floor(x / cell) - SPARE_CELLS, 0, this.shown.width - this.columns);
    const top = clamp(Math.floor(y / cell) - SPARE_CELLS, 0, this.shown.height - this.rows);
    const drawn = (this.drawn = { left, top, right: left + this.columns, bottom: top + this.rows });
    context.setTransform(1, 0, 0, 1, -left * cell, -top * cell);
    context.drawImage(context.canvas, old.left * cell, old.top * cell);
    this.repaint({ ...drawn, bottom: Math.min(old.top, drawn.bottom) });
    this.repaint({ ...drawn, top: Math.max(old.bottom, top) });
    this.repaint({ ...drawn, right: Math.min(old.left, drawn.right) });
    if (old.right > 0) this.repaint({ ...drawn, left: Math.max(old.right, left) });
  }

  /** Copies a rectangle to the same place in a view whose corner is at `viewX`, `viewY`. */
  copyTo(
    view: CanvasContext,
    viewX: number,
    viewY: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void {
    const { cell } = this.stamps;
    view.drawImage(
      this.context.canvas,
      viewX + x - this.drawn.left * cell,
      viewY + y - this.drawn.top * cell,
      width,
      height,
      x,
      y,
      width,
      height,
    );
  }

  repaint(region: Region): void {
    const { cell, theme } = this.stamps;
    const { left, top, right, bottom } = region;
    if (right <= left || bottom <= top) return;
    this.context.fillStyle = theme.background;
    this.context.fillRect(left * cell, top * cell, (right - left) * cell, (bottom - top) * cell);
    paintTerrain(this.context, this.stamps, this.shown, region);
  }
}
