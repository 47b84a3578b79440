import type { Position } from '../analysis/analyse';
import { nextMoment, playMoment } from '../engine/engine';
import type { GameEvent, Listener } from '../engine/events';
import { keyOfMove, moveOfKey } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import { NONE } from '../geometry';
import { glideSpans, standingGlides, updateGlides, type Glide } from './glides';

interface Checkpoint {
  readonly state: GameState;
  readonly steps: number;
}

const MOST_CHECKPOINTS = 256;
/** The game time that a seek covers between chances to stop. */
const SEEK_STRIDE_MS = 1000;

/** One game on a clock: it records the keys, can follow given ones, and can go back to any time. */
export class Run {
  /** As the game began, with any score and lives brought from the maze before. */
  readonly start: GameState;
  state: GameState;
  /** The game time on show. */
  clock = 0;
  /** The player's, then each ghost's. */
  glides: Glide[] = [];
  /** The key last pressed, until a step takes it. */
  pressed = NONE;
  /** After a catch the glides stay where it happened, and time stops until `carryOn`. */
  caught = false;
  /** Keys already played, and after them any that are to be followed. */
  private keys: number[];
  private steps = 0;
  private checkpoints: Checkpoint[] = [];
  private checkpointGapMs = 1000;
  private readonly spans: { shortest: number; longest: number };

  constructor(start: GameState, script = '') {
    this.start = start;
    this.state = copyState(start);
    this.keys = Array.from(script, keyOfMove);
    this.spans = glideSpans(start.board.rules);
    this.carryOn();
    this.remember();
  }

  /** The replay so far. A catch between steps needs one more move to reach it. */
  get moves(): string {
    return this.playedMoves + (this.state.status === 'lost' ? '-' : '');
  }

  /** The points won on this maze alone: what a record keeps, and a challenge's receiver sees. */
  get mazeScore(): number {
    return this.state.score - this.start.score;
  }

  /** Where the game stands, for a search to go on from. */
  get position(): Position {
    const { board, score, lives } = this.start;
    const { deaths } = this.state;
    return { draft: board.level, carry: { score, lives }, moves: this.playedMoves, deaths };
  }

  private get playedMoves(): string {
    return this.keys.slice(0, this.steps).map(moveOfKey).join('');
  }

  get isFollowing(): boolean {
    return this.steps < this.keys.length;
  }

  /** Replaces the keys to come; with none, the player has control. */
  follow(script = ''): void {
    this.keys = this.keys.slice(0, this.steps).concat(Array.from(script, keyOfMove));
    this.checkpoints = this.checkpoints.filter(
      ({ state, steps }) => steps <= this.steps && state.time <= this.state.time,
    );
  }

  /** Plays on, as far as a catch. Only moves that may still be on show at `time` get glides. */
  advanceTo(time: number, listener?: Listener): void {
    const { shortest, longest } = this.spans;
    let until = Math.max(this.clock + shortest, time - longest);
    // The moves at time 0 are still to be made when the clock reads 0.
    if (this.steps === 0) until = Math.max(0, time - longest);
    for (; ; until += shortest) {
      this.playUntil(Math.min(until, time), listener);
      if (until >= time || this.isStopped) return;
    }
  }

  /** Shows the new life after a catch. */
  carryOn(): void {
    this.caught = false;
    this.glides = standingGlides(this.state);
  }

  /**
   * Goes to a time without stopping at catches. Later keys are kept, to be followed again.
   * Returns false if `mustYield` stopped it short; the same call then goes on from there.
   */
  seek(time: number, mustYield?: () => boolean): boolean {
    const unseenUntil = time - this.spans.longest;
    const checkpoint =
      this.checkpoints.findLast(({ state }) => state.time <= unseenUntil) ?? this.checkpoints[0];
    if (time < this.clock || checkpoint.state.time > this.clock) {
      this.state = copyState(checkpoint.state);
      this.steps = checkpoint.steps;
      this.clock = Math.min(time, this.state.time);
      this.carryOn();
    }
    this.pressed = NONE;
    while (this.state.status === 'playing') {
      if (this.caught) this.carryOn();
      const nextStop = this.clock + SEEK_STRIDE_MS;
      if (nextStop < unseenUntil) this.playUntil(nextStop);
      else this.advanceTo(time);
      if (this.clock >= time && !this.caught) break;
      if (mustYield?.()) return false;
    }
    return true;
  }

  private get isStopped(): boolean {
    return this.caught || this.state.status !== 'playing';
  }

  private playUntil(time: number, listener?: Listener): void {
    const { state } = this;
    const hear = (event: GameEvent) => {
      if (event.type === 'caught') {
        updateGlides(this.glides, state);
        this.caught = true;
      }
      listener?.(event);
    };
    while (!this.isStopped && nextMoment(state) <= time) {
      const key = this.isFollowing ? this.keys[this.steps] : this.pressed;
      if (playMoment(state, key, hear)) {
        this.keys[this.steps++] = key;
        this.pressed = NONE;
      }
    }
    this.clock = this.isStopped ? state.time : time;
    if (!this.caught) updateGlides(this.glides, state);
    const latest = this.checkpoints[this.checkpoints.length - 1];
    if (!this.isStopped && state.time >= latest.state.time + this.checkpointGapMs) this.remember();
  }

  private remember(): void {
    this.checkpoints.push({ state: copyState(this.state), steps: this.steps });
    if (this.checkpoints.length <= MOST_CHECKPOINTS) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
    this.checkpointGapMs *= 2;
  }
}
