import type { Region } from '../../game/geometry';
import { offscreenContext } from '../board/canvas';
import { BoardSurface } from './boardSurface';

/** Painting this many cells costs a little more than a new backdrop. */
const PATCHES_PER_BACKDROP = 800;

/**
 * A whole maze. What was drawn over is copied back from a backdrop, a picture that is only retaken now
 * and then: cells that have changed since are patched from stamps.
 */
export class WholeSurface extends BoardSurface {
  readonly region: Region = { left: 0, top: 0, right: this.grid.width, bottom: this.grid.height };
  private readonly easel = offscreenContext(this.context.canvas.width, this.context.canvas.height, {
    alpha: false,
  });
  private backdrop: ImageBitmap | undefined;
  private patches = 0;
  /** What the light has done since the backdrop was taken. */
  private lighting: 'none' | 'changing' | 'changed' = 'none';
  /** Whether a cell is not as the backdrop has it. */
  private readonly isChanged = new Uint8Array(this.grid.cells.length);
  /** The first `drawnOverCount` are x, y and size for each thing drawn in the last frame. */
  private readonly drawnOver: number[] = [];
  private drawnOverCount = 0;
  private readonly isSpoilt = new Uint8Array(this.grid.cells.length).fill(1);
  /** The first `spoiltCount` of these are to be painted: to begin with, every cell. */
  private readonly spoilt = Int32Array.from(this.grid.cells.keys());
  private spoiltCount = this.spoilt.length;

  restore(): void {
    const { context, backdrop, drawnOver } = this;
    const { width: right, height: bottom } = context.canvas;
    this.setAlpha(1);
    for (let at = 0; backdrop && at < this.drawnOverCount; at += 3) {
      // WebKit misplaces a copy that reaches outside its source.
      const x = Math.max(0, drawnOver[at]);
      const y = Math.max(0, drawnOver[at + 1]);
      const size = drawnOver[at + 2];
      const width = Math.min(drawnOver[at] + size, right) - x;
      const height = Math.min(drawnOver[at + 1] + size, bottom) - y;
      context.drawImage(backdrop, x, y, width, height, x, y, width, height);
    }
    this.drawnOverCount = 0;
    if (this.spoiltCount > 0) this.paintSpoilt();
    // Light changes every wall, so it is worth a new backdrop as soon as it has settled.
    if (backdrop && this.lighting === 'changing') this.lighting = 'changed';
    else if (!backdrop || this.lighting === 'changed' || this.patches > PATCHES_PER_BACKDROP)
      this.retakeBackdrop();
  }

  spoil(x: number, y: number, size: number): boolean {
    const { width, height } = this.grid;
    const { cell } = this.stamps;
    const left = Math.max(0, Math.floor(x / cell));
    const top = Math.max(0, Math.floor(y / cell));
    const right = Math.min(width, Math.ceil((x + size) / cell));
    const bottom = Math.min(height, Math.ceil((y + size) / cell));
    if (left >= right || top >= bottom) return false;
    for (let row = top; row < bottom; row++)
      for (let at = row * width + left, end = at + right - left; at < end; at++)
        if (this.isChanged[at] && this.spoilCell(at)) this.patches++;
    this.drawnOver[this.drawnOverCount++] = x;
    this.drawnOver[this.drawnOverCount++] = y;
    this.drawnOver[this.drawnOverCount++] = size;
    return true;
  }

  protected change(cell: number, byLight: boolean): void {
    if (byLight) this.lighting = 'changing';
    this.isChanged[cell] = 1;
    this.spoilCell(cell);
  }

  private retakeBackdrop(): void {
    const { easel } = this;
    this.backdrop?.close();
    easel.drawImage(this.context.canvas, 0, 0);
    this.backdrop = easel.canvas.transferToImageBitmap();
    this.isChanged.fill(0);
    this.patches = 0;
    this.lighting = 'none';
  }

  private paintSpoilt(): void {
    const { context, grid, stamps } = this;
    for (let at = 0; at < this.spoiltCount; at++) {
      const cell = this.spoilt[at];
      const x = cell % grid.width;
      const y = (cell - x) / grid.width;
      this.isSpoilt[cell] = 0;
      context.drawImage(this.pictureOf(x, y), x * stamps.cell, y * stamps.cell);
    }
    this.spoiltCount = 0;
  }

  /** Returns whether it was not already. */
  private spoilCell(cell: number): boolean {
    if (this.isSpoilt[cell]) return false;
    this.isSpoilt[cell] = 1;
    this.spoilt[this.spoiltCount++] = cell;
    return true;
  }
}
