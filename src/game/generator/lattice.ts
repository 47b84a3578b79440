import { randomBelow, shuffled, type Chance } from '../engine/random';

/** Corridors are three cells apart, as in the arcade; closer on a short side, or there would be few. */
const pitchFor = (length: number) => (length < 26 ? 2.4 : 3);

/** Where corridors run along one side, from 1 to `length - 2`. */
export function corridorLines(length: number, chance: Chance, pitch = pitchFor(length)): number[] {
  const span = length - 3;
  const count = Math.max(1, Math.min(span >> 1, Math.round(span / pitch)));
  const gaps = Array.from({ length: count }, (_, at) => Math.floor((span + at) / count));
  return shuffled(gaps, chance).reduce(
    (lines, gap) => [...lines, lines[lines.length - 1] + gap],
    [1],
  );
}

/** The same, but mirrored about the middle, which always falls in a block. */
export function mirroredLines(length: number, chance: Chance): number[] {
  const middle = length % 2 === 0 ? 3 : 2;
  const half = corridorLines((length - 3 - middle) / 2 + 3, chance, pitchFor(length));
  return [...half, ...half.map((line) => length - 1 - line).reverse()];
}

/**
 * A grid of blocks with a corridor between each pair. Joining two blocks into one piece closes that
 * corridor. Since a piece is never joined to itself, no loop of wall forms and all stays connected.
 */
export class Lattice {
  readonly columns: number;
  readonly rows: number;
  private readonly parent: number[];
  private readonly sizes: number[];
  private readonly closed = new Set<string>();

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.parent = Array.from({ length: columns * rows + 1 }, (_, block) => block);
    this.sizes = this.parent.map(() => 1);
  }

  /** Whether the corridor runs from junction (x, y) to the next one down, or to the right. */
  isOpen(x: number, y: number, down: boolean): boolean {
    const inside = x >= 0 && y >= 0 && x + +!down <= this.columns && y + +down <= this.rows;
    return inside && !this.closed.has(`${x},${y},${down}`);
  }

  /** Makes one piece of a rectangle of blocks, which nothing else may then join. */
  reserve(left: number, top: number, right: number, bottom: number): void {
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        if (x > left) this.close(x, y, true);
        if (y > top) this.close(x, y, false);
      }
    }
    this.sizes[this.pieceAt(left, top)] = Infinity;
  }

  /** Joins blocks at random, in mirrored pairs, into pieces of up to five. */
  weld(chance: Chance): void {
    const corridors: [number, number, boolean][] = [];
    for (let y = 0; y <= this.rows; y++) {
      for (let x = 0; 2 * x <= this.columns; x++) corridors.push([x, y, true], [x, y, false]);
    }
    for (const largest of [2, 3, 4, 5]) {
      for (const [x, y, down] of shuffled(corridors, chance)) {
        const twin = this.columns - x - +!down;
        if (this.makesBar(x, y, down) && randomBelow(chance, 5) > 0) continue;
        // Leaving some corridors alone keeps enough junctions to dodge by.
        if (randomBelow(chance, largest === 2 ? 2 : 4) === 0) continue;
        if (!this.canClose(x, y, down, largest, chance)) continue;
        const sameSides = this.sides(x, y, down).every((piece) =>
          this.sides(twin, y, down).includes(piece),
        );
        if (twin !== x && sameSides) continue;
        this.close(x, y, down);
        if (twin !== x) this.close(twin, y, down);
      }
    }
  }

  /** Whether closing would put three blocks in a line; corners and tees look better. */
  private makesBar(x: number, y: number, down: boolean): boolean {
    return [-1, 1].some((by) =>
      this.closed.has(`${down ? x + by : x},${down ? y : y + by},${down}`),
    );
  }

  private canClose(x: number, y: number, down: boolean, largest: number, chance: Chance): boolean {
    if (!this.isOpen(x, y, down) || !this.bothEndsSpare(x, y, down)) return false;
    const [a, b] = this.sides(x, y, down);
    const outside = this.find(this.columns * this.rows);
    if (a === b) return false;
    if (a !== outside && b !== outside) return this.sizes[a] + this.sizes[b] <= largest;
    // A few blocks join the border, as notches.
    const onBorder = down ? x === 0 : y === 0 || y === this.rows;
    return onBorder && this.sizes[a === outside ? b : a] === 1 && randomBelow(chance, 4) === 0;
  }

  /** Closing a corridor must leave two at each of its ends, or there would be a dead end. */
  private bothEndsSpare(x: number, y: number, down: boolean): boolean {
    return this.ways(x, y) > 2 && this.ways(x + +!down, y + +down) > 2;
  }

  private ways(x: number, y: number): number {
    return (
      +this.isOpen(x, y, true) +
      +this.isOpen(x, y - 1, true) +
      +this.isOpen(x, y, false) +
      +this.isOpen(x - 1, y, false)
    );
  }

  private sides(x: number, y: number, down: boolean): number[] {
    return [this.pieceAt(x, y), down ? this.pieceAt(x - 1, y) : this.pieceAt(x, y - 1)];
  }

  private close(x: number, y: number, down: boolean): void {
    this.closed.add(`${x},${y},${down}`);
    const [a, b] = this.sides(x, y, down);
    if (a === b) return;
    this.parent[a] = b;
    this.sizes[b] += this.sizes[a];
  }

  private pieceAt(x: number, y: number): number {
    const inside = x >= 0 && y >= 0 && x < this.columns && y < this.rows;
    return this.find(inside ? y * this.columns + x : this.columns * this.rows);
  }

  private find(block: number): number {
    let root = block;
    while (this.parent[root] !== root) root = this.parent[root] = this.parent[this.parent[root]];
    return root;
  }
}
