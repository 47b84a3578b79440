import type { Size } from '../../../game/geometry';
import type { Grid } from '../../../game/level/grid';
import { Tile } from '../../../game/level/tiles';
import { contextOf, memoryContext, sizeCanvas, type CanvasContext } from '../../board/canvas';
import { paintFlat } from '../../board/paintMaze';
import type { Theme } from '../../board/themes';
import type { BoardView } from '../boardView';
import type { PlayState } from '../playState';

const REFRESH_MS = 350;
const BACKDROP_MS = 3000;

/** The whole maze in small, for when the camera shows only part of it. */
export class Minimap {
  private readonly context: CanvasContext;
  private readonly backdrop: CanvasContext;
  private readonly theme: Theme;
  private readonly scale: number;
  private drawnAt = -Infinity;
  private backdropAt = -Infinity;
  private gadgetChanges = 0;

  constructor(canvas: HTMLCanvasElement, theme: Theme, { width, height }: Grid, size: Size) {
    this.theme = theme;
    this.scale = Math.min(size.width / width, size.height / height);
    sizeCanvas(canvas, size.width, size.height);
    this.context = contextOf(canvas);
    this.backdrop = memoryContext(canvas.width, canvas.height);
  }

  draw(
    play: PlayState,
    { shown: { grid: shown, waysOut }, camera: view, gadgetChanges }: BoardView,
  ): void {
    const { state, clock } = play.run;
    // The last frame before a rest stays on show.
    if (!play.isAnimating()) this.drawnAt = this.backdropAt = -Infinity;
    if (Math.abs(clock - this.drawnAt) < REFRESH_MS) return;
    const { context, backdrop, theme, scale } = this;
    const { columnOf, rowOf, level, pelletCells } = state.board;
    this.drawnAt = clock;
    if (Math.abs(clock - this.backdropAt) >= BACKDROP_MS || gadgetChanges !== this.gadgetChanges) {
      this.gadgetChanges = gadgetChanges;
      this.backdropAt = clock;
      const cells = shown.cells.slice();
      for (const cell of [level.start, ...level.ghosts.map((ghost) => ghost.cell)])
        cells[cell] = Tile.floor;
      backdrop.fillStyle = theme.background;
      backdrop.fillRect(0, 0, context.canvas.width, context.canvas.height);
      paintFlat(backdrop, theme, { ...shown, cells }, scale);
    }
    context.drawImage(backdrop.canvas, 0, 0);
    const dot = (cell: number, colour: string, size: number) => {
      const side = Math.max(scale, size * devicePixelRatio);
      context.fillStyle = colour;
      context.fillRect(
        (columnOf[cell] + 0.5) * scale - side / 2,
        (rowOf[cell] + 0.5) * scale - side / 2,
        side,
        side,
      );
    };
    // The last few pellets are what a player needs a map for.
    if (state.pelletsLeft <= 30)
      for (const cell of pelletCells)
        if (shown.cells[cell] !== Tile.floor) dot(cell, theme.pellet, 3);
    for (const cell of state.board.usables.cells)
      if (shown.cells[cell] === Tile.key) dot(cell, theme.brass, 3);
    for (const cell of waysOut) dot(cell, theme.wayOut, 4);
    state.ghosts.forEach(({ cell }, index) => dot(cell, theme.ghosts[level.ghosts[index].look], 2));
    dot(state.cell, theme.player, 5);
    context.lineWidth = devicePixelRatio;
    context.strokeStyle = '#ffffff';
    context.strokeRect(
      view.left * scale,
      view.top * scale,
      view.width * scale,
      view.height * scale,
    );
  }
}
