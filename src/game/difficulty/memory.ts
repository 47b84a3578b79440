import type { Board } from '../engine/board';
import { exitOf } from '../engine/exits';
import { hasPellet } from '../engine/pellets';
import type { GameState } from '../engine/state';
import { NONE } from '../geometry';
import { Flood } from '../prover/flood';

/** Of a longer life, nobody could say which step was the mistake. */
const OPENING_STEPS = 40;
/** Shared among the steps of a lost opening, in the units of what a key is worth. */
const BLAME = 120;
/** With so few pellets left, a missed one this near the start is worth a dash, though it looks unsafe. */
const DASH = { pellets: 10, steps: 10, worth: 20 };

/** A hash of a key, the place and the pellets left. A clash only misleads a bot. */
const choiceOf = ({ cell, pellets }: GameState, key: number): number =>
  pellets.reduce((hash, word) => Math.imul(hash, 0x01000193) ^ word, cell * 4 + key);

/** What a bot learns from a lost life: to open another way, and to fetch first what it missed. */
export class Memory {
  private readonly flood: Flood;
  private readonly blame = new Map<number, number>();
  private opening: number[] = [];
  private missedPellet = NONE;

  constructor(board: Board) {
    this.flood = new Flood(board);
  }

  private get isInOpening(): boolean {
    return this.opening.length <= OPENING_STEPS;
  }

  note(state: GameState, key: number): void {
    if (this.isInOpening) this.opening.push(choiceOf(state, key));
  }

  /** What experience adds to the worth of a key that leads somewhere. */
  worthOf(state: GameState, key: number): number {
    if (!this.isInOpening) return 0;
    return this.isDash(state, key) ? DASH.worth : -(this.blame.get(choiceOf(state, key)) ?? 0);
  }

  learnFromLoss(state: GameState): void {
    const { blame, opening } = this;
    if (this.isInOpening)
      for (const choice of new Set(opening))
        blame.set(choice, (blame.get(choice) ?? 0) + BLAME / opening.length);
    this.opening = [];
    // After a dash that failed, it plays the next life safe.
    const dares = this.missedPellet === NONE && state.pelletsLeft <= DASH.pellets;
    this.missedPellet = dares ? this.furthestDash(state) : NONE;
  }

  forget(): void {
    this.blame.clear();
    this.opening = [];
    this.missedPellet = NONE;
  }

  private isDash(state: GameState, key: number): boolean {
    const { flood, missedPellet } = this;
    if (missedPellet === NONE || !hasPellet(state, missedPellet)) return false;
    const next = exitOf(state, state.cell, key, 'player');
    return flood.stepsTo(missedPellet, next) < flood.stepsTo(missedPellet, state.cell);
  }

  private furthestDash(state: GameState): number {
    const { flood } = this;
    const { level, graphs } = state.board;
    let furthest = NONE;
    flood.clear();
    flood.add(level.start, 0);
    for (let head = 0; head < flood.size; head++) {
      const cell = flood.found[head];
      if (hasPellet(state, cell)) furthest = cell;
      if (flood.depth[cell] < DASH.steps) flood.spread(cell, graphs.player.exits);
    }
    return furthest;
  }
}
