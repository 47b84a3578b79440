import { hasPellet, type GameState } from '../../game/engine/state';
import type { Grid } from '../../game/level/draft';
import { Tile } from '../../game/level/tiles';
import { clamp, penOf, sizeCanvas, type Pen } from '../board/canvas';
import { paintTerrain, type Region } from '../board/paintMaze';
import type { Stamps } from '../board/stamps';

/** With a moving camera, this many cells beyond the view are drawn ready. */
const SPARE_CELLS = 8;

/** The walls and pellets. They are drawn once; after that only an eaten pellet's cell is touched. */
export class TerrainLayer {
  /** The maze as it is drawn, less eaten pellets. */
  readonly shown: Grid;
  private readonly pen: Pen;
  private readonly stamps: Stamps;
  private readonly columns: number;
  private readonly rows: number;
  private drawn: Region | undefined;
  private pelletsShown: number;
  private shift = '';

  constructor(
    canvas: HTMLCanvasElement,
    stamps: Stamps,
    { board }: GameState,
    viewWidth: number,
    viewHeight: number,
  ) {
    const { width, height, cells } = board.level;
    this.shown = { width, height, cells: cells.slice() };
    this.stamps = stamps;
    this.pelletsShown = board.pelletCells.length;
    this.columns = Math.min(width, Math.ceil(viewWidth / stamps.cell) + 2 * SPARE_CELLS);
    this.rows = Math.min(height, Math.ceil(viewHeight / stamps.cell) + 2 * SPARE_CELLS);
    sizeCanvas(canvas, this.columns * stamps.cell, this.rows * stamps.cell);
    this.pen = penOf(canvas);
  }

  /** Slides the drawing under a view given in maze pixels, redrawing only when it runs out. */
  follow(x: number, y: number, viewWidth: number, viewHeight: number): void {
    const { cell } = this.stamps;
    const { width, height } = this.shown;
    let { drawn } = this;
    const covers = (region: Region) =>
      region.left * cell <= Math.max(0, x) &&
      region.right * cell >= Math.min(width * cell, x + viewWidth) &&
      region.top * cell <= Math.max(0, y) &&
      region.bottom * cell >= Math.min(height * cell, y + viewHeight);
    if (!drawn || !covers(drawn)) {
      const left = clamp(Math.floor(x / cell) - SPARE_CELLS, 0, width - this.columns);
      const top = clamp(Math.floor(y / cell) - SPARE_CELLS, 0, height - this.rows);
      drawn = this.drawn = { left, top, right: left + this.columns, bottom: top + this.rows };
      this.pen.setTransform(1, 0, 0, 1, -left * cell, -top * cell);
      this.repaint(drawn);
    }
    const shift = `translate(${(drawn.left * cell - x) / devicePixelRatio}px, ${(drawn.top * cell - y) / devicePixelRatio}px)`;
    if (shift !== this.shift) this.pen.canvas.style.transform = this.shift = shift;
  }

  /** A pellet that has just been eaten stays until the player has `arrived` over it. */
  syncPellets(state: GameState, playerCell: number, arrived: boolean): void {
    if (state.pelletsLeft === this.pelletsShown) return;
    const { cells, width } = this.shown;
    const { level, pelletCells } = state.board;
    const isStale = (cell: number) => hasPellet(state, cell) === (cells[cell] === Tile.floor);
    const justOne =
      state.pelletsLeft === this.pelletsShown - 1 &&
      state.board.pelletOf[playerCell] >= 0 &&
      isStale(playerCell);
    if (justOne && !arrived) return;
    for (const cell of justOne ? [playerCell] : pelletCells.filter(isStale)) {
      cells[cell] = hasPellet(state, cell) ? level.cells[cell] : Tile.floor;
      const [left, top] = [cell % width, Math.floor(cell / width)];
      if (this.drawn) this.repaint({ left, top, right: left + 1, bottom: top + 1 });
    }
    this.pelletsShown = state.pelletsLeft;
  }

  private repaint(region: Region): void {
    const { cell } = this.stamps;
    const { left, top, right, bottom } = region;
    this.pen.clearRect(left * cell, top * cell, (right - left) * cell, (bottom - top) * cell);
    paintTerrain(this.pen, this.stamps, this.shown, region);
  }
}
