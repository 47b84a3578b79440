import { randomBelow, type Chance } from '../engine/random';
import { cellsWith } from '../level/census';
import type { Grid } from '../level/grid';
import { sameGrid } from '../level/same';
import { isPortal, Tile } from '../level/tiles';
import { around, insideOf } from './cells';
import { ARROWS, without, type Kit } from './kits';
import { pick } from './pick';

/** The most there may be of a tile. One more moves one that is there. */
const MOST: Partial<Record<Tile, number>> = {
  [Tile.player]: 1,
  [Tile.wayOut]: 1,
  [Tile.sleeper]: 1,
  [Tile.patroller]: 1,
  [Tile.pellet]: 3,
  [Tile.key]: 2,
  [Tile.lock]: 3,
  [Tile.switch]: 2,
  [Tile.portal1]: 2,
  [Tile.cracked]: 4,
};

/** A copy of a puzzle, to make one random change to. */
class Sketch {
  readonly grid: Grid;
  readonly chance: Chance;
  private readonly path: readonly number[];
  private readonly inside: readonly number[];

  constructor(grid: Grid, path: readonly number[], chance: Chance) {
    this.grid = { ...grid, cells: grid.cells.slice() };
    this.path = path;
    this.inside = insideOf(grid);
    this.chance = chance;
  }

  anywhere = (): number => pick(this.inside, this.chance);
  onPath = (): number => pick(this.path, this.chance);

  put(tile: Tile, cell = this.anywhere()): void {
    const { cells } = this.grid;
    if (cells[cell] === Tile.player || cells[cell] === Tile.wayOut || isPortal(cells[cell])) return;
    const others = cellsWith(this.grid, tile);
    if (others.length === MOST[tile]) cells[pick(others, this.chance)] = Tile.floor;
    cells[cell] = tile;
  }

  /** Builds a wall across the solution, from one wall to the next, with this tile as its door. */
  divide(door: Tile): void {
    const { cells, width } = this.grid;
    const cell = this.onPath();
    const along = pick([1, width], this.chance);
    for (const by of [along, -along])
      for (let at = cell + by; cells[at] !== Tile.wall; at += by) this.put(Tile.wall, at);
    this.put(door, cell);
  }

  /** Moves the player or the way out by one cell, which alone can turn an odd depth into an even one. */
  nudge(tile: Tile): void {
    const cell = pick(around(this.grid, this.grid.cells.indexOf(tile)), this.chance);
    if (this.inside.includes(cell)) this.put(tile, cell);
  }

  /** Walls the solution off and opens a wall nearby, so that it has to go round. */
  reroute(): void {
    const { cells, width } = this.grid;
    const cell = this.onPath();
    const near = cell + (randomBelow(this.chance, 5) - 2) * width + randomBelow(this.chance, 5) - 2;
    if (cells[near] === Tile.wall && this.inside.includes(near)) this.clear(near);
    this.put(Tile.wall, cell);
  }

  /** Freezes the floor round a cell, so that ice comes in sheets. */
  freeze(): void {
    const { cells, width } = this.grid;
    const corner = this.anywhere();
    const [across, down] = [2 + randomBelow(this.chance, 4), 2 + randomBelow(this.chance, 3)];
    for (let y = 0; y < down; y++)
      for (let x = 0; x < across && (corner % width) + x < width; x++)
        if (cells[corner + y * width + x] === Tile.floor) cells[corner + y * width + x] = Tile.ice;
  }

  /** Walls become whatever lies beside them, so that no holes appear in a sheet of ice. */
  clear(cell = this.anywhere()): void {
    const icy = around(this.grid, cell).filter((next) => this.grid.cells[next] === Tile.ice);
    const freezes = this.grid.cells[cell] !== Tile.ice && icy.length > 1;
    this.put(freezes ? Tile.ice : Tile.floor, cell);
  }
}

type Edit = (sketch: Sketch) => void;

const put =
  (tile: Tile): Edit =>
  (sketch) =>
    sketch.put(tile);
const block =
  (...tiles: Tile[]): Edit =>
  (sketch) =>
    sketch.put(pick(tiles, sketch.chance), sketch.onPath());
const divide =
  (...doors: Tile[]): Edit =>
  (sketch) =>
    sketch.divide(pick(doors, sketch.chance));
const both =
  (first: Edit, second: Edit): Edit =>
  (sketch) => {
    first(sketch);
    second(sketch);
  };
const clear: Edit = (sketch) => sketch.clear();
const newPortals: Edit = (sketch) => {
  sketch.grid.cells.set(without(sketch.grid.cells, 'portal'));
  sketch.put(Tile.portal1);
  sketch.put(Tile.portal1);
};

const PLAIN_EDITS: readonly Edit[] = [
  clear,
  clear,
  clear,
  put(Tile.wall),
  block(Tile.wall),
  put(Tile.player),
  put(Tile.wayOut),
  put(Tile.pellet),
  (sketch) => sketch.reroute(),
  (sketch) => sketch.nudge(pick([Tile.player, Tile.wayOut], sketch.chance)),
];

const EDITS: Readonly<Record<Kit, readonly Edit[]>> = {
  key: [
    both(divide(Tile.lock), put(Tile.key)),
    both(block(Tile.lock), put(Tile.key)),
    put(Tile.lock),
    put(Tile.key),
  ],
  switch: [
    both(divide(Tile.shutGate), put(Tile.switch)),
    divide(Tile.shutGate, Tile.openGate),
    block(Tile.shutGate, Tile.openGate),
    put(Tile.switch),
  ],
  portal: [both(divide(Tile.wall), newPortals), put(Tile.portal1), divide(Tile.wall)],
  ice: [(sketch) => sketch.freeze(), block(Tile.ice), block(Tile.ice)],
  arrow: [block(...ARROWS), block(...ARROWS), divide(...ARROWS)],
  cracked: [block(Tile.cracked), block(Tile.cracked), divide(Tile.cracked)],
  sleeper: [put(Tile.sleeper), block(Tile.sleeper)],
  patroller: [put(Tile.patroller), block(Tile.patroller)],
  treat: [],
  wayOut: [],
};

/** How each gadget first comes in: across the solution, where it is likely to be needed. */
const FIRST_EDITS: Readonly<Record<Kit, readonly Edit[]>> = {
  ...EDITS,
  key: EDITS.key.slice(0, 2),
  switch: [EDITS.switch[0], both(block(Tile.shutGate), put(Tile.switch))],
  portal: [EDITS.portal[0], both(block(Tile.wall), newPortals)],
};

/** Two of these side by side look like a slip of the brush. */
const LONERS: readonly number[] = [Tile.switch, Tile.portal1, Tile.key];

/** Nothing if the edit changes nothing, or leaves it untidy. */
function edited(grid: Grid, path: readonly number[], edits: readonly Edit[], chance: Chance) {
  const sketch = new Sketch(grid, path, chance);
  pick(edits, chance)(sketch);
  const { cells, width } = sketch.grid;
  const isUntidy = cells.some(
    (tile, cell) =>
      LONERS.includes(tile) && (cells[cell + 1] === tile || cells[cell + width] === tile),
  );
  const portals = cellsWith(sketch.grid, Tile.portal1).length;
  return isUntidy || portals === 1 || sameGrid(sketch.grid, grid) ? undefined : sketch.grid;
}

/** The puzzle with a gadget that is new to it. `path` is its solution. */
export const withKit = (grid: Grid, path: readonly number[], kit: Kit, chance: Chance) =>
  edited(grid, path, FIRST_EDITS[kit], chance);

/** The puzzle with one random change. `path` is its solution, where a change matters most. */
export function varied(
  grid: Grid,
  path: readonly number[],
  kits: readonly Kit[],
  chance: Chance,
): Grid | undefined {
  const usesKit = kits.length > 0 && randomBelow(chance, 2) === 0;
  return edited(grid, path, usesKit ? EDITS[pick(kits, chance)] : PLAIN_EDITS, chance);
}
