import type { Board } from '../engine/board';
import { removePellet } from '../engine/pellets';
import { startGame } from '../engine/start';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import { distancesFrom, distancesTo } from '../level/graph';

/** Knows where the player has no way back to a pellet. The graph is hopeful, so it is never wrong. */
export class Stranding {
  private readonly board: Board;
  /** Cells that can all reach each other share a zone. NONE until it is first asked about. */
  private readonly zoneOf: Int32Array;
  /** For each zone, the pellets out of its reach as in `GameState.pellets`, if there are any. */
  private readonly outOfReach: (readonly number[] | undefined)[] = [];

  constructor(board: Board) {
    this.board = board;
    this.zoneOf = new Int32Array(board.level.cells.length).fill(NONE);
  }

  /** Whether a pellet that is left is out of reach from `cell`. */
  isStranded(state: GameState, cell = state.cell): boolean {
    if (this.zoneOf[cell] === NONE) this.addZoneOf(cell);
    const lost = this.outOfReach[this.zoneOf[cell]];
    return lost !== undefined && lost.some((bits, word) => (bits & state.pellets[word]) !== 0);
  }

  private addZoneOf(seed: number): void {
    const { graphs, level, pelletCells } = this.board;
    const stepsFromSeed = distancesFrom(graphs.player, [seed]);
    const stepsToSeed = distancesTo(graphs.player, [seed]);
    for (let cell = 0; cell < this.zoneOf.length; cell++) {
      if (stepsFromSeed[cell] !== NONE && stepsToSeed[cell] !== NONE)
        this.zoneOf[cell] = this.outOfReach.length;
    }
    const atBest = startGame(level);
    for (const cell of pelletCells) if (stepsFromSeed[cell] !== NONE) removePellet(atBest, cell);
    this.outOfReach.push(atBest.pelletsLeft > 0 ? atBest.pellets : undefined);
  }
}
