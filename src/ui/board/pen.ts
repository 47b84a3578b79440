import type { CanvasContext } from './canvas';

/** So that odd numbers fall between pixels at 13 px a cell, which is a full maze on a phone. */
const CELL_UNITS = 26;

export const WHITE = '#ffffff';
/** For keyholes, cracks and the like. */
export const INK = '#0b0a14';

/** SVG path data. */
export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** Draws SVG path data on a cell that runs from -13 to 13 each way. */
export class Pen {
  readonly context: CanvasContext;

  constructor(context: CanvasContext, cell: number) {
    this.context = context;
    context.scale(cell / CELL_UNITS, cell / CELL_UNITS);
    context.lineCap = context.lineJoin = 'round';
  }

  fill(colour: string, path: string): this {
    this.context.fillStyle = colour;
    this.context.fill(new Path2D(path), 'evenodd');
    return this;
  }

  line(colour: string, width: number, path: string): this {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
    return this;
  }

  /** A fill with soft corners, which stands a unit proud of its path. */
  solid(colour: string, path: string): this {
    return this.fill(colour, path).line(colour, 2, path);
  }

  /** Anticlockwise, as directions are numbered. */
  turn(quarters: number): this {
    this.context.rotate((-quarters * Math.PI) / 2);
    return this;
  }

  /** Keeps what `draw` draws inside a path. */
  within(path: string, draw: () => void): this {
    this.context.save();
    this.context.clip(new Path2D(path));
    draw();
    this.context.restore();
    return this;
  }
}
