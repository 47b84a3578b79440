/** Column then row, counted from 0. */
export type Point = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells; `right` and `bottom` are just past it. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const RIGHT = 0;
export const UP = 1;
export const LEFT = 2;
export const DOWN = 3;
/** No direction, and no cell. */
export const NONE = -1;

export const DX: readonly number[] = [1, 0, -1, 0];
export const DY: readonly number[] = [0, -1, 0, 1];

export const reverseOf = (direction: number): number => direction ^ 2;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const pointOf = ({ width }: Size, cell: number): Point => [
  cell % width,
  Math.floor(cell / width),
];

export const cellAt = ({ width }: Size, [x, y]: Point): number => y * width + x;

export const isOnGrid = ({ width, height }: Size, [x, y]: Point): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

/** The cells of those points that are on the grid. */
export const cellsAt = (size: Size, points: readonly Point[]): number[] =>
  points.filter((point) => isOnGrid(size, point)).map((point) => cellAt(size, point));

export const wholeOf = ({ width, height }: Size): Region => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

export const contains = ({ left, top, right, bottom }: Region, [x, y]: Point): boolean =>
  x >= left && x < right && y >= top && y < bottom;
