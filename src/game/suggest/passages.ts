import { NONE } from '../geometry';
import type { Draft } from '../level/draft';
import { distancesFrom, graphOf } from '../level/graph';
import type { LevelMap } from '../level/levelMap';
import { Tile } from '../level/tiles';
import { isInside, type Edit } from './edit';

const LONGEST_PASSAGE = 7;
/** A maze with this many of a blemish is drawn that way on purpose. */
const HABIT = 4;

type IsOpen = (cell: number) => boolean;

const stepsOf = ({ width }: Draft) => [1, -width, -1, width];

/** What a tidy maze of corridors has none of. Each looks at a cell off the edge. */
const BLEMISHES = {
  deadEnd: (isOpen, cell, width) =>
    isOpen(cell) && [1, -1, width, -width].filter((step) => isOpen(cell + step)).length < 2,
  room: (isOpen, cell, width) => [0, 1, width, width + 1].every((step) => isOpen(cell + step)),
  thinWall: (isOpen, cell, width) =>
    !isOpen(cell) && [1, width].some((step) => isOpen(cell + step) && isOpen(cell - step)),
  /** Walls that touch only at their corners. */
  pinch: (isOpen, cell, width) =>
    isOpen(cell) === isOpen(cell + width + 1) &&
    isOpen(cell + 1) === isOpen(cell + width) &&
    isOpen(cell) !== isOpen(cell + 1),
} satisfies Record<string, (isOpen: IsOpen, cell: number, width: number) => boolean>;

/** The corridors of a maze, and the ways to add or remove one that keep its style. */
export class Passages {
  private readonly level: LevelMap;
  private readonly isOpen: IsOpen;
  private readonly inside: readonly number[];
  /** The blemishes that this maze avoids. A new dead end is never welcome. */
  private readonly avoided: (typeof BLEMISHES)['room'][];

  constructor(level: LevelMap) {
    const walk = distancesFrom(graphOf(level, 'player'), [level.start]);
    this.level = level;
    this.isOpen = (cell) => walk[cell] !== NONE;
    this.inside = [...level.cells.keys()].filter((cell) => isInside(level, cell));
    this.avoided = Object.values(BLEMISHES).filter(
      (has) =>
        has === BLEMISHES.deadEnd ||
        this.inside.filter((cell) => has(this.isOpen, cell, level.width)).length < HABIT,
    );
  }

  /** The cells that the player can walk on, which hold the tile that fills most corridors. */
  get plainCells(): number[] {
    const [pellets, floors] = [Tile.pellet, Tile.floor].map((tile) =>
      this.inside.filter((cell) => this.isOpen(cell) && this.level.cells[cell] === tile),
    );
    return pellets.length >= floors.length ? pellets : floors;
  }

  /** Walls that fill a corridor from one junction to the next, or stand in a room. */
  closings(): Edit[] {
    const { level, isOpen } = this;
    const exitsOf = (cell: number) =>
      stepsOf(level)
        .map((step) => cell + step)
        .filter(isOpen);
    const plain = new Set(this.plainCells);
    const seen = new Set<number>();
    const found: Edit[] = [];
    for (const first of plain) {
      if (seen.has(first)) continue;
      const run = new Set([first]);
      const isInCorridor = (cell: number) => exitsOf(cell).length === 2;
      if (isInCorridor(first))
        for (const cell of run)
          for (const next of exitsOf(cell)) if (isInCorridor(next)) run.add(next);
      for (const cell of run) seen.add(cell);
      if (run.size <= LONGEST_PASSAGE && [...run].every((cell) => plain.has(cell)))
        found.push(new Map([...run].map((cell) => [cell, Tile.wall])));
    }
    return found;
  }

  /** Straight ways through a wall, from one corridor to another. */
  openings(): Edit[] {
    const { level, isOpen } = this;
    const { cells, width } = level;
    const isWall = (cell: number) => cells[cell] === Tile.wall && isInside(level, cell);
    return this.inside.filter(isOpen).flatMap((from) =>
      [1, width].flatMap((step) => {
        const across = width + 1 - step;
        const run: number[] = [];
        let to = from + step;
        for (; isWall(to) && run.length < LONGEST_PASSAGE; to += step) run.push(to);
        const grazesHouse = run.some((cell) =>
          [cell + across, cell - across].some((side) => cells[side] !== Tile.wall && !isOpen(side)),
        );
        if (run.length === 0 || !isOpen(to) || grazesHouse) return [];
        const isPaved = cells[from] === Tile.pellet && cells[to] === Tile.pellet;
        return [new Map(run.map((cell) => [cell, isPaved ? Tile.pellet : Tile.floor]))];
      }),
    );
  }

  /** Whether an edit adds no blemish that the maze avoids. */
  keepsStyle(edit: Edit): boolean {
    const { level, isOpen } = this;
    const { width } = level;
    const isOpenAfter: IsOpen = (cell) =>
      level.cells[cell] === Tile.wall
        ? edit.has(cell)
        : isOpen(cell) && edit.get(cell) !== Tile.wall;
    const nearby = [...edit.keys()]
      .flatMap((cell) => [cell - width, cell, cell + width])
      .flatMap((cell) => [cell - 1, cell, cell + 1])
      .filter((cell) => isInside(level, cell));
    return this.avoided.every((has) =>
      nearby.every((cell) => !has(isOpenAfter, cell, width) || has(isOpen, cell, width)),
    );
  }
}
