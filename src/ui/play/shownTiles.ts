import type { Marks } from '../../game/engine/cellSet';
import { allSet, BITS_PER_WORD } from '../../game/engine/pellets';
import type { GameState } from '../../game/engine/state';
import { HOLE, tileNow } from '../../game/engine/tilesNow';
import { cellsWith } from '../../game/level/census';
import type { Grid } from '../../game/level/grid';
import { isGate, isPellet, Tile } from '../../game/level/tiles';
import type { Run } from '../../game/run/run';
import { PlayTile } from '../board/tileArt';

const NO_CELLS: readonly number[] = [];

/** What to draw on a cell as the game stands. */
export function tileToShow(state: GameState, cell: number): number {
  const tile = tileNow(state, cell);
  if (tile === HOLE) return PlayTile.hole;
  if (tile === Tile.switch && state.switched) return PlayTile.thrownSwitch;
  return tile === Tile.wayOut && state.pelletsLeft > 0 ? PlayTile.shutWayOut : tile;
}

/** Whether the engine has changed a cell sooner than the player can have seen why. */
function isEarly({ state, caught, glides: [player] }: Run, cell: number, arrived: boolean) {
  const { cells } = state.board.level;
  const [tile, underfoot] = [cells[cell], cells[player.cell]];
  // A lost life puts gadgets back at once, while the catch is still on show.
  if (caught && state.status === 'playing' && !isPellet(tile) && tile !== Tile.treat)
    return tile !== Tile.wayOut;
  if (arrived) return false;
  if (tile === Tile.cracked) return cell === player.from;
  if (tile === Tile.switch || isGate(tile)) return underfoot === Tile.switch;
  return tile === Tile.wayOut ? isPellet(underfoot) : cell === player.cell;
}

/** The maze as it is drawn. It follows a game forwards or back, looking only at what has changed. */
export class ShownTiles {
  readonly grid: Grid;
  readonly switches: readonly number[];
  readonly gates: readonly number[];
  readonly waysOut: readonly number[];
  /** Cells that may differ from the game's. */
  private readonly stale = new Set<number>();
  private state: GameState | undefined;
  private steps = 0;
  private pellets: Marks;
  private pelletsLeft = 0;
  private used: Marks;
  private treatsEaten: Marks;
  private switched = false;

  constructor({ board }: GameState) {
    const { level } = board;
    this.grid = { width: level.width, height: level.height, cells: level.cells.slice() };
    this.switches = cellsWith(level, Tile.switch);
    this.gates = [...cellsWith(level, Tile.shutGate), ...cellsWith(level, Tile.openGate)];
    this.waysOut = cellsWith(level, Tile.wayOut);
    this.pellets = allSet(board.pelletCells.length);
    this.used = board.usables.unmarked;
    this.treatsEaten = board.treats.unmarked;
  }

  /** Returns the cells that changed. What a step does waits until the player has `arrived`. */
  follow(run: Run, arrived: boolean): readonly number[] {
    // At first, and after a seek, the cells may be from long before this step.
    const hasJumped = this.state === undefined || (!run.caught && run.steps > this.steps + 1);
    this.steps = run.steps;
    this.findStale(run.state);
    if (this.stale.size === 0) return NO_CELLS;
    const changed: number[] = [];
    for (const cell of this.stale) {
      if (!hasJumped && isEarly(run, cell, arrived)) continue;
      this.stale.delete(cell);
      const tile = tileToShow(run.state, cell);
      if (tile !== this.grid.cells[cell]) changed.push(cell);
      this.grid.cells[cell] = tile;
    }
    return changed;
  }

  private findStale(state: GameState): void {
    const { board, pelletsLeft, used, treatsEaten, switched } = state;
    // Going back in time replaces the state, perhaps with one that has as many pellets elsewhere.
    if (state !== this.state || pelletsLeft !== this.pelletsLeft) {
      this.compare(this.pellets, state.pellets, board.pelletCells);
      if ((pelletsLeft === 0) !== (this.pelletsLeft === 0)) this.spoil(this.waysOut);
      this.state = state;
      this.pellets = state.pellets.slice();
      this.pelletsLeft = pelletsLeft;
    }
    this.compare(this.used, used, board.usables.cells);
    this.compare(this.treatsEaten, treatsEaten, board.treats.cells);
    if (switched !== this.switched) this.spoil([...this.switches, ...this.gates]);
    this.used = used;
    this.treatsEaten = treatsEaten;
    this.switched = switched;
  }

  private compare(before: Marks, now: Marks, cells: readonly number[]): void {
    if (before === now) return;
    for (let word = 0; word < now.length; word++) {
      let bit = word * BITS_PER_WORD;
      for (let flips = before[word] ^ now[word]; flips !== 0; flips >>= 1, bit++)
        if (flips & 1) this.stale.add(cells[bit]);
    }
  }

  private spoil(cells: readonly number[]): void {
    for (const cell of cells) this.stale.add(cell);
  }
}
