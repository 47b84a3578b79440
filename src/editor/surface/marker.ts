import { pointOf, type Point, type Region } from '../../game/geometry';
import type { Grid } from '../../game/level/grid';
import type { CanvasContext } from '../../ui/board/canvas';

export const COLOURS = {
  error: '#ff5257',
  notice: '#ffb866',
  accent: '#ffc83d',
  good: '#63e68b',
  trail: '#f59bff',
};

/** Draws over the maze in cell units, with lines a fixed number of CSS pixels wide. */
export class Marker {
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

  middleOf(cell: number): Point {
    const [x, y] = pointOf(this.grid, cell);
    return [x + 0.5, y + 0.5];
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

  /** It shows round an actor, and however small the cells are. */
  ring(centre: Point, colour: string, width: number, dash = 0): void {
    const radius = Math.max(0.7, 8 * this.pixel);
    this.stroke(colour, width, dash, (pen) => pen.arc(...centre, radius, 0, 2 * Math.PI));
  }

  /** A few characters on a tag, the same size at any zoom. */
  tag([x, y]: Point, text: string, colour: string): void {
    const { pen, pixel } = this;
    pen.save();
    pen.transform(pixel, 0, 0, pixel, x, y);
    pen.font = 'bold 11px system-ui, sans-serif';
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    const width = Math.max(14, pen.measureText(text).width + 6);
    pen.beginPath();
    pen.roundRect(-width / 2, -7, width, 14, 7);
    pen.fillStyle = colour;
    pen.fill();
    pen.fillStyle = '#000000';
    pen.fillText(text, 0, 0.5);
    pen.restore();
  }
}
