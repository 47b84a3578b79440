import { BITS_PER_WORD } from './pellets';

/** A bit for each cell of a `CellSet`. It is replaced and never changed, so states can share one. */
export type Marks = readonly number[];

/** Some cells of a board that a game marks one by one, such as the keys that have been taken. */
export class CellSet {
  readonly cells: readonly number[];
  readonly unmarked: Marks;
  private readonly bitOf: ReadonlyMap<number, number>;

  constructor(cells: readonly number[]) {
    this.cells = cells;
    this.bitOf = new Map(cells.map((cell, bit) => [cell, bit]));
    this.unmarked = Array<number>(Math.ceil(cells.length / BITS_PER_WORD)).fill(0);
  }

  isMarked(marks: Marks, cell: number): boolean {
    const bit = this.bitOf.get(cell);
    return (
      bit !== undefined && ((marks[(bit / BITS_PER_WORD) | 0] >> (bit % BITS_PER_WORD)) & 1) === 1
    );
  }

  withMark(marks: Marks, cell: number): Marks {
    const bit = this.bitOf.get(cell);
    if (bit === undefined) return marks;
    const word = (bit / BITS_PER_WORD) | 0;
    return marks.with(word, marks[word] | (1 << (bit % BITS_PER_WORD)));
  }
}
