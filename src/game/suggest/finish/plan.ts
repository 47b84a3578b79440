import { contains, pointOf } from '../../geometry';
import { Tile } from '../../level/tiles';
import { beside, mirrorIn } from './cells';
import { Role, type Sketch } from './sketch';

/** Which cells are corridor, while that is being settled. */
export class Plan {
  readonly sketch: Sketch;
  readonly open: Uint8Array;
  /** For each cell, those next to it. */
  readonly beside: readonly number[][];

  constructor(sketch: Sketch) {
    const { draft, roles } = sketch;
    this.sketch = sketch;
    this.open = draft.cells.map((tile, cell) =>
      roles[cell] === Role.kept
        ? +(tile !== Tile.wall && tile !== Tile.door)
        : +(roles[cell] === Role.clear),
    );
    this.beside = Array.from(roles, (_, cell) => beside(draft, cell));
  }

  readonly isFree = (cell: number): boolean => this.sketch.roles[cell] === Role.free;

  readonly exits = (cell: number): number[] => this.beside[cell].filter((next) => this.open[next]);

  /** A cell outside the area is its own image. */
  readonly mirror = (cell: number): number => {
    const { draft, area, axis } = this.sketch;
    return contains(area, pointOf(draft, cell)) ? mirrorIn(draft, area, axis, cell) : cell;
  };

  /** Whether the four cells from this top left one are all corridor. */
  readonly isWide = (cell: number): boolean => {
    const { open } = this;
    const below = cell + this.sketch.draft.width;
    return open[cell] + open[cell + 1] + open[below] + open[below + 1] === 4;
  };

  /** Opens the cells, unless that would make a corridor two cells wide. */
  dig(cells: readonly number[]): boolean {
    const { width } = this.sketch.draft;
    const shut = cells.filter((cell) => !this.open[cell]);
    this.set(shut, 1);
    const widens = shut.some((cell) =>
      [cell, cell - 1, cell - width, cell - width - 1].some(this.isWide),
    );
    if (widens) this.set(shut, 0);
    return !widens;
  }

  set(cells: Iterable<number>, open: 0 | 1): void {
    for (const cell of cells) this.open[cell] = open;
  }

  /** Takes dead ends back to their junctions. */
  prune(): void {
    const ends = [...this.open.keys()];
    for (const cell of ends) {
      if (!this.open[cell] || !this.isFree(cell) || this.exits(cell).length > 1) continue;
      this.open[cell] = 0;
      ends.push(...this.exits(cell));
    }
  }
}
