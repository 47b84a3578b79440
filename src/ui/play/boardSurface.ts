import { clamp, type Region, type Size } from '../../game/geometry';
import type { Grid } from '../../game/level/grid';
import { contextOf, offscreenContext, sizeCanvas, type CanvasContext } from '../board/canvas';
import type { Stamp, Stamps } from '../board/stamps';

/** With a moving camera, the canvas is this many cells larger than the view. */
const SPARE_CELLS = 4;
/** Painting this many cells costs a little more than a new backdrop. */
const PATCHES_PER_BACKDROP = 800;

/**
 * The board's canvas. What was drawn over is copied back from a backdrop, a picture that is only
 * retaken now and then: cells that have changed since are patched from stamps. A camera slides the
 * canvas rather than its pixels, and would soon outrun a backdrop, so it has only the stamps.
 * Pixels count from the maze's corner.
 */
export class BoardSurface {
  readonly context: CanvasContext;
  /** The cells that are on the canvas. */
  region: Region = { left: 0, top: 0, right: 0, bottom: 0 };
  private readonly canvas: HTMLCanvasElement;
  private readonly stamps: Stamps;
  private readonly grid: Grid;
  private readonly view: Size;
  private readonly columns: number;
  private readonly rows: number;
  private readonly pictures: (Stamp | undefined)[];
  /** The stamps that each cell is drawn from. */
  private readonly lights: Stamps[];
  /** For taking backdrops, if the canvas holds the whole maze. */
  private readonly easel: OffscreenCanvasRenderingContext2D | undefined;
  private backdrop: ImageBitmap | undefined;
  private patches = 0;
  /** What the light has done since the backdrop was taken. */
  private lighting: 'none' | 'changing' | 'changed' = 'none';
  /** Whether a cell is not as the backdrop has it. */
  private readonly isChanged: Uint8Array;
  /** The first `drawnOverCount` are x, y and size for each thing drawn in the last frame. */
  private readonly drawnOver: number[] = [];
  private drawnOverCount = 0;
  private readonly isSpoilt: Uint8Array;
  /** The first `spoiltCount` of these. */
  private readonly spoilt: Int32Array;
  private spoiltCount = 0;
  private alpha = 1;

  constructor(canvas: HTMLCanvasElement, stamps: Stamps, grid: Grid, view: Size) {
    const { length } = grid.cells;
    this.canvas = canvas;
    this.stamps = stamps;
    this.grid = grid;
    this.view = view;
    this.columns = Math.min(grid.width, Math.ceil(view.width / stamps.cell) + SPARE_CELLS);
    this.rows = Math.min(grid.height, Math.ceil(view.height / stamps.cell) + SPARE_CELLS);
    this.pictures = Array<undefined>(length);
    this.lights = Array<Stamps>(length).fill(stamps);
    this.isChanged = new Uint8Array(length);
    this.isSpoilt = new Uint8Array(length);
    this.spoilt = new Int32Array(length);
    sizeCanvas(canvas, this.columns * stamps.cell, this.rows * stamps.cell);
    this.context = contextOf(canvas);
    if (this.columns * this.rows === length)
      this.easel = offscreenContext(canvas.width, canvas.height, { alpha: false });
  }

  /** Brings a pixel to the view's top left corner. */
  lookAt(x: number, y: number): void {
    const { cell } = this.stamps;
    const { region, view, grid, columns, rows } = this;
    // All that is spare goes ahead of the camera.
    const edge = (pixel: number, seen: number, from: number, to: number, cells: number) =>
      pixel < from * cell
        ? Math.ceil((pixel + seen) / cell) - cells
        : pixel + seen > to * cell
          ? Math.floor(pixel / cell)
          : from;
    const left = clamp(
      edge(x, view.width, region.left, region.right, columns),
      0,
      grid.width - columns,
    );
    const top = clamp(edge(y, view.height, region.top, region.bottom, rows), 0, grid.height - rows);
    if (left + columns !== region.right || top + rows !== region.bottom) this.moveTo(left, top);
    const [dx, dy] = [left * cell - x, top * cell - y];
    this.canvas.style.transform =
      dx || dy ? `translate(${dx / devicePixelRatio}px, ${dy / devicePixelRatio}px)` : '';
  }

  /** For when a tile has changed, and with it the look of cells up to `spread` away. */
  refresh(x: number, y: number, spread: number): void {
    const { width, height } = this.grid;
    for (let row = Math.max(0, y - spread); row <= Math.min(height - 1, y + spread); row++)
      for (let at = Math.max(0, x - spread); at <= Math.min(width - 1, x + spread); at++) {
        this.pictures[row * width + at] = undefined;
        this.change(row * width + at);
      }
  }

  light(cell: number, stamps: Stamps): void {
    if (this.lights[cell] === stamps) return;
    this.lights[cell] = stamps;
    this.lighting = 'changing';
    this.pictures[cell] = undefined;
    this.change(cell);
  }

  /** Has the next frame clear a square of whole pixels. Returns whether any of it is on the canvas. */
  spoil(x: number, y: number, size: number): boolean {
    const { region } = this;
    const { cell } = this.stamps;
    const left = Math.max(region.left, Math.floor(x / cell));
    const top = Math.max(region.top, Math.floor(y / cell));
    const right = Math.min(region.right, Math.ceil((x + size) / cell));
    const bottom = Math.min(region.bottom, Math.ceil((y + size) / cell));
    if (left >= right || top >= bottom) return false;
    for (let row = top; row < bottom; row++)
      for (let at = row * this.grid.width + left, end = at + right - left; at < end; at++)
        if (this.isChanged[at] && this.spoilCell(at)) this.patches++;
    this.drawnOver[this.drawnOverCount++] = x;
    this.drawnOver[this.drawnOverCount++] = y;
    this.drawnOver[this.drawnOverCount++] = size;
    return true;
  }

  /** Leaves nothing on the canvas but the maze. */
  restore(): void {
    const { context, backdrop, drawnOver } = this;
    this.setAlpha(1);
    for (let at = 0; backdrop && at < this.drawnOverCount; at += 3) {
      const x = drawnOver[at];
      const y = drawnOver[at + 1];
      const size = drawnOver[at + 2];
      context.drawImage(backdrop, x, y, size, size, x, y, size, size);
    }
    this.drawnOverCount = 0;
    if (this.spoiltCount > 0) this.paintSpoilt();
    // Light changes every wall, so it is worth a new backdrop as soon as it has settled.
    if (backdrop && this.lighting === 'changing') this.lighting = 'changed';
    else if (!backdrop || this.lighting === 'changed' || this.patches > PATCHES_PER_BACKDROP)
      this.retakeBackdrop();
  }

  private retakeBackdrop(): void {
    const { easel } = this;
    if (!easel) return;
    this.backdrop?.close();
    easel.drawImage(this.canvas, 0, 0);
    this.backdrop = easel.canvas.transferToImageBitmap();
    this.isChanged.fill(0);
    this.patches = 0;
    this.lighting = 'none';
  }

  private paintSpoilt(): void {
    const { context, grid, pictures, stamps } = this;
    for (let at = 0; at < this.spoiltCount; at++) {
      const cell = this.spoilt[at];
      const x = cell % grid.width;
      const y = (cell - x) / grid.width;
      this.isSpoilt[cell] = 0;
      pictures[cell] ??= this.lights[cell].opaqueTerrain(grid, x, y);
      context.drawImage(pictures[cell], x * stamps.cell, y * stamps.cell);
    }
    this.spoiltCount = 0;
  }

  /** Draws a stamp for one frame, with its centre on a place in cells. */
  readonly place = (stamp: Stamp, x: number, y: number, alpha = 1, scale = 1): void => {
    const size = Math.round(stamp.width * scale);
    const left = Math.round((x + 0.5) * this.stamps.cell - size / 2);
    const top = Math.round((y + 0.5) * this.stamps.cell - size / 2);
    if (size <= 0 || alpha <= 0 || !this.spoil(left, top, size)) return;
    this.setAlpha(Math.min(1, alpha));
    this.context.drawImage(stamp, left, top, size, size);
  };

  private setAlpha(alpha: number): void {
    if (alpha !== this.alpha) this.context.globalAlpha = this.alpha = alpha;
  }

  private change(cell: number): void {
    this.isChanged[cell] = 1;
    this.spoilCell(cell);
  }

  /** Returns whether it was not already. */
  private spoilCell(cell: number): boolean {
    if (this.isSpoilt[cell]) return false;
    this.isSpoilt[cell] = 1;
    this.spoilt[this.spoiltCount++] = cell;
    return true;
  }

  /** All is painted afresh: a canvas takes over twice as long to copy itself. */
  private moveTo(left: number, top: number): void {
    const { cell } = this.stamps;
    this.region = { left, top, right: left + this.columns, bottom: top + this.rows };
    this.context.setTransform(1, 0, 0, 1, -left * cell, -top * cell);
    for (let y = top; y < this.region.bottom; y++)
      for (let x = left; x < this.region.right; x++) this.change(y * this.grid.width + x);
  }
}
