import type { Region, Size } from '../../game/geometry';
import type { Grid } from '../../game/level/grid';
import { contextOf, sizeCanvas, type CanvasContext } from '../board/canvas';
import type { Stamp, Stamps } from '../board/stamps';

/** The board's canvas, and how each cell of the maze looks. Pixels count from the maze's corner. */
export abstract class BoardSurface {
  readonly context: CanvasContext;
  /** The cells that can be seen. */
  abstract region: Region;
  protected readonly stamps: Stamps;
  protected readonly grid: Grid;
  private readonly pictures: (Stamp | undefined)[];
  /** The stamps that each cell is drawn from. */
  private readonly lights: Stamps[];
  private alpha = 1;

  constructor(canvas: HTMLCanvasElement, stamps: Stamps, grid: Grid, view: Size) {
    this.stamps = stamps;
    this.grid = grid;
    this.pictures = Array<undefined>(grid.cells.length);
    this.lights = Array<Stamps>(grid.cells.length).fill(stamps);
    sizeCanvas(canvas, view.width, view.height);
    this.context = contextOf(canvas);
  }

  /** Leaves nothing on the canvas but the maze. */
  abstract restore(): void;

  /** Has the next frame clear a square of whole pixels. Returns whether any of it can be seen. */
  abstract spoil(x: number, y: number, size: number): boolean;

  /** Has the next frame show a cell's new look. */
  protected abstract change(cell: number, byLight: boolean): void;

  /** For when a tile has changed, and with it the look of cells up to `spread` away. */
  refresh(x: number, y: number, spread: number): void {
    const { width, height } = this.grid;
    for (let row = Math.max(0, y - spread); row <= Math.min(height - 1, y + spread); row++)
      for (let at = Math.max(0, x - spread); at <= Math.min(width - 1, x + spread); at++) {
        this.pictures[row * width + at] = undefined;
        this.change(row * width + at, false);
      }
  }

  light(cell: number, stamps: Stamps): void {
    if (this.lights[cell] === stamps) return;
    this.lights[cell] = stamps;
    this.pictures[cell] = undefined;
    this.change(cell, true);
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

  protected pictureOf(x: number, y: number): Stamp {
    const cell = y * this.grid.width + x;
    return (this.pictures[cell] ??= this.lights[cell].opaqueTerrain(this.grid, x, y));
  }

  protected setAlpha(alpha: number): void {
    if (alpha !== this.alpha) this.context.globalAlpha = this.alpha = alpha;
  }
}
