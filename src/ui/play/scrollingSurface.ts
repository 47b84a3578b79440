import { contains, pointOf, type Region } from '../../game/geometry';
import { offscreenContext } from '../board/canvas';
import { BoardSurface } from './boardSurface';

/**
 * Part of a maze. Each frame starts as a copy of a backdrop that wraps round at its edges, so a moving
 * camera paints only the cells that come into view.
 */
export class ScrollingSurface extends BoardSurface {
  region: Region = { left: 0, top: 0, right: 0, bottom: 0 };
  private readonly columns = this.cellsAlong('width');
  private readonly rows = this.cellsAlong('height');
  private readonly backdrop = offscreenContext(
    this.columns * this.stamps.cell,
    this.rows * this.stamps.cell,
    { alpha: false },
  );
  private readonly changed = new Set<number>();

  /** Brings a pixel to the view's top left corner. */
  lookAt(x: number, y: number): void {
    const { region: old, grid, columns, rows, stamps } = this;
    this.context.setTransform(1, 0, 0, 1, -x, -y);
    const left = Math.min(Math.floor(x / stamps.cell), grid.width - columns);
    const top = Math.min(Math.floor(y / stamps.cell), grid.height - rows);
    const [right, bottom] = [left + columns, top + rows];
    if (right === old.right && bottom === old.bottom) return;
    this.region = { left, top, right, bottom };
    for (let row = top; row < bottom; row++)
      for (let at = left; at < right; at++)
        if (!contains(old, [at, row])) this.change(row * grid.width + at);
  }

  restore(): void {
    if (this.changed.size > 0) this.paintChanged();
    const { context, region, columns, rows } = this;
    const { cell } = this.stamps;
    this.setAlpha(1);
    for (let y = region.top - (region.top % rows); y < region.bottom; y += rows)
      for (let x = region.left - (region.left % columns); x < region.right; x += columns)
        context.drawImage(this.backdrop.canvas, x * cell, y * cell);
  }

  spoil(x: number, y: number, size: number): boolean {
    const { left, top, right, bottom } = this.region;
    const { cell } = this.stamps;
    return x < right * cell && x + size > left * cell && y < bottom * cell && y + size > top * cell;
  }

  protected change(cell: number): void {
    this.changed.add(cell);
  }

  private paintChanged(): void {
    const { backdrop, grid, region, columns, rows } = this;
    const size = this.stamps.cell;
    for (const cell of this.changed) {
      const [x, y] = pointOf(grid, cell);
      if (contains(region, [x, y]))
        backdrop.drawImage(this.pictureOf(x, y), (x % columns) * size, (y % rows) * size);
    }
    this.changed.clear();
  }

  /** A view between two cells takes in one more. */
  private cellsAlong(side: 'width' | 'height'): number {
    return Math.min(this.grid[side], Math.ceil(this.context.canvas[side] / this.stamps.cell) + 1);
  }
}
