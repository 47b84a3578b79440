import type { Listener } from '../engine/events';
import { exitOf } from '../engine/exits';
import { isSliding } from '../engine/player';
import type { GameState } from '../engine/state';
import { DOWN, LEFT, NONE, pointOf, RIGHT, UP, type Point } from '../geometry';
import type { Run } from './run';

/** A direction, NONE to wait, or a place to step towards, in cells that need not be whole. */
export type Choice = number | Point;

/** How long a step is on show, whatever it lasts in game time. */
const STEP_SHOWN_MS = { chosen: 170, followed: 280, sliding: 80 };

export const isOpen = (state: GameState, direction: number): boolean =>
  exitOf(state, state.cell, direction, 'player') !== NONE;

/** The ways that bring the player nearer to a place, the more direct first. */
function waysTowards(state: GameState, [x, y]: Point): number[] {
  const [column, row] = pointOf(state.board.level, state.cell);
  const ways = [
    { direction: x > column ? RIGHT : LEFT, distance: Math.abs(x - column) },
    { direction: y > row ? DOWN : UP, distance: Math.abs(y - row) },
  ];
  return ways
    .filter(({ distance }) => distance > 0.5)
    .sort((a, b) => b.distance - a.distance)
    .map(({ direction }) => direction);
}

/** Undefined if the choice leads nowhere. */
function keyFor(state: GameState, choice: Choice): number | undefined {
  if (choice === NONE) return NONE;
  const ways = typeof choice === 'number' ? [choice] : waysTowards(state, choice);
  return ways.find((direction) => isOpen(state, direction));
}

/** Plays a run by turns: it keeps the player's choices in line, and paces the steps on show. */
export class Turns {
  /** How many choices have led nowhere. */
  bumps = 0;
  private readonly run: Run;
  private readonly queue: Choice[] = [];
  private shownMs = STEP_SHOWN_MS.chosen;

  constructor(run: Run) {
    this.run = run;
  }

  add(choice: Choice): void {
    this.queue.push(choice);
  }

  clear(): void {
    this.queue.length = 0;
  }

  /** Plays the choices that are in line at once, and drops any that an endless slide holds up. */
  finish(): void {
    const { run, queue } = this;
    const { cells } = run.state.board.level;
    // A slide that outlasts every cell in every direction goes round for ever.
    for (let slid = 0; queue.length > 0 && !run.isStopped && slid <= 4 * cells.length;) {
      run.advanceTo(run.state.nextMoveAt);
      slid = isSliding(run.state) ? slid + 1 : 0;
      if (!run.isStopped) this.takeStep();
    }
    this.clear();
  }

  /** Plays for this much real time. Returns whether the game now waits for a choice. */
  advance(elapsedMs: number, listener?: Listener): boolean {
    const { run } = this;
    let leftMs = elapsedMs;
    while (!run.isStopped) {
      if (run.clock >= run.state.nextMoveAt && !this.takeStep(listener)) return true;
      if (run.isStopped) break;
      const { nextMoveAt, board } = run.state;
      // The more choices are in line, the quicker each is shown.
      const rate = (board.rules.playerStepMs / this.shownMs) * (1 + this.queue.length);
      const neededMs = (nextMoveAt - run.clock) / rate;
      run.advanceTo(neededMs > leftMs ? run.clock + leftMs * rate : nextMoveAt, listener);
      leftMs -= neededMs;
      if (leftMs < 0) break;
    }
    // Choices made before a catch were not meant for the next life.
    if (run.isStopped) this.clear();
    return false;
  }

  private takeStep(listener?: Listener): boolean {
    const { run } = this;
    const slides = isSliding(run.state);
    const key = slides || run.isFollowing ? NONE : this.nextKey();
    if (key === undefined) return false;
    this.shownMs = STEP_SHOWN_MS[slides ? 'sliding' : run.isFollowing ? 'followed' : 'chosen'];
    run.takeStep(key, listener);
    return true;
  }

  private nextKey(): number | undefined {
    for (let choice; (choice = this.queue.shift()) !== undefined; this.bumps++) {
      const key = keyFor(this.run.state, choice);
      if (key !== undefined) return key;
    }
    return undefined;
  }
}
