import { shuffled, type Chance } from '../engine/random';
import { cellsWith } from '../level/census';
import { distancesFrom, graphOf } from '../level/graph';
import type { Grid } from '../level/grid';
import { isPellet, Tile } from '../level/tiles';
import { insideOf, openAround } from './cells';

/** A chase that is being given gadgets. They take the place of plain pellets. */
export class Site {
  readonly grid: Grid;
  readonly chance: Chance;
  readonly fromStart: Int32Array;

  constructor(grid: Grid, chance: Chance) {
    this.grid = grid;
    this.chance = chance;
    this.fromStart = this.stepsFrom(cellsWith(grid, Tile.player));
  }

  /** By ways that need nothing opened, and with the `shut` cells as walls. */
  stepsFrom(sources: readonly number[], shut: readonly number[] = []): Int32Array {
    const cells = this.grid.cells.map((tile) =>
      tile === Tile.lock || tile === Tile.shutGate ? Tile.wall : tile,
    );
    for (const cell of shut) cells[cell] = Tile.wall;
    const graph = graphOf({ ...this.grid, cells, rules: { tunnels: false } }, 'player');
    return distancesFrom(graph, sources);
  }

  /** Pellets outside the vaults with nothing special beside them, in random order. */
  spots(): number[] {
    const { cells } = this.grid;
    const reach = this.stepsFrom(cellsWith(this.grid, Tile.player));
    const isPlain = (cell: number) => isPellet(cells[cell]) || cells[cell] === Tile.floor;
    const free = insideOf(this.grid).filter(
      (cell) =>
        cells[cell] === Tile.pellet &&
        reach[cell] > 1 &&
        openAround(this.grid, cell).every(isPlain),
    );
    return shuffled(free, this.chance);
  }

  /** Spots in a straight passage one cell wide. */
  narrows(): number[] {
    return this.spots().filter((cell) => {
      const [a, b, third] = openAround(this.grid, cell);
      return third === undefined && a + b === 2 * cell;
    });
  }

  /** The cells on one side of a door, if they are few, and only pellets and floor. */
  enclosed(first: number, doors: readonly number[], most: number): number[] {
    const { cells, width } = this.grid;
    const inside = new Set([first]);
    for (const cell of inside) {
      const isTunnel = [0, width - 1].includes(cell % width);
      if (inside.size > most || isTunnel) return [];
      if (!isPellet(cells[cell]) && cells[cell] !== Tile.floor) return [];
      for (const next of openAround(this.grid, cell)) if (!doors.includes(next)) inside.add(next);
    }
    return [...inside];
  }

  /** False if there was nowhere to put it. */
  put(tile: Tile, cell: number | undefined): boolean {
    if (cell !== undefined) this.grid.cells[cell] = tile;
    return cell !== undefined;
  }
}
