import type { GameEvent, Listener } from '../../game/engine/eating';
import { nextMoment, playMoment } from '../../game/engine/engine';
import { keyOfMove, moveOfKey } from '../../game/engine/replay';
import { copyState, startGame, type Carry, type GameState } from '../../game/engine/state';
import type { LevelMap } from '../../game/level/levelMap';
import { adjacent, NONE, RIGHT } from '../../game/level/neighbours';

/** An actor's latest move, as it is shown: it slides into `cell` from the one behind. */
export interface Glide {
  cell: number;
  direction: number;
  /** Equal when it is standing still. */
  start: number;
  end: number;
}

interface Checkpoint {
  readonly state: GameState;
  readonly steps: number;
  readonly glides: readonly Glide[];
}

const MOST_CHECKPOINTS = 256;
const copyGlides = (glides: readonly Glide[]) => glides.map((glide) => ({ ...glide }));

/** One game on a clock: it records the keys, can follow given ones, and can go back to any time. */
export class Run {
  state: GameState;
  /** The game time on show. */
  clock = 0;
  /** The player's, then each ghost's. */
  glides: Glide[] = [];
  /** The key last pressed, until a step takes it. */
  key = NONE;
  /** After a catch the glides stay where it happened, and time stops until `carryOn`. */
  caught = false;
  /** Keys already played, and after them any that are to be followed. */
  private keys: number[];
  private steps = 0;
  private checkpoints: Checkpoint[] = [];
  private checkpointGap = 16;

  constructor(level: LevelMap, carry?: Carry, script = '') {
    this.state = startGame(level, carry);
    this.keys = Array.from(script, keyOfMove);
    this.carryOn();
    this.remember();
  }

  /** The replay so far. A catch between steps needs one more move to reach it. */
  get moves(): string {
    return this.playedMoves + (this.state.status === 'lost' ? '-' : '');
  }

  get playedMoves(): string {
    return this.keys.slice(0, this.steps).map(moveOfKey).join('');
  }

  get isFollowing(): boolean {
    return this.steps < this.keys.length;
  }

  /** Replaces the keys to come; with none, the player has control. */
  follow(script = ''): void {
    this.keys = this.keys.slice(0, this.steps).concat(Array.from(script, keyOfMove));
    this.checkpoints = this.checkpoints.filter(({ steps }) => steps <= this.steps);
  }

  advanceTo(time: number, listener?: Listener): void {
    const { state } = this;
    const hear = (event: GameEvent) => {
      if (event.type === 'caught') {
        this.noteMoves();
        this.caught = true;
      }
      listener?.(event);
    };
    while (state.status === 'playing' && !this.caught && nextMoment(state) <= time) {
      const key = this.isFollowing ? this.keys[this.steps] : this.key;
      const stepped = playMoment(state, key, hear);
      if (stepped) {
        this.keys[this.steps++] = key;
        this.key = NONE;
      }
      if (this.caught) break;
      this.noteMoves();
      if (
        stepped &&
        this.steps >= this.checkpoints[this.checkpoints.length - 1].steps + this.checkpointGap
      )
        this.remember();
    }
    this.clock = this.caught || state.status !== 'playing' ? state.time : time;
  }

  /** Shows the new life after a catch. */
  carryOn(): void {
    const { state } = this;
    this.caught = false;
    this.glides = [state, ...state.ghosts].map(({ cell }) => ({
      cell,
      direction: RIGHT,
      start: 0,
      end: 0,
    }));
  }

  /** Goes to a time without stopping at catches. Later keys are kept, to be followed again. */
  seek(time: number): void {
    if (time < this.clock || this.caught) {
      const checkpoint =
        this.checkpoints.findLast(({ state }) => state.time <= time) ?? this.checkpoints[0];
      this.state = copyState(checkpoint.state);
      this.steps = checkpoint.steps;
      this.glides = copyGlides(checkpoint.glides);
      this.caught = false;
    }
    this.key = NONE;
    for (this.advanceTo(time); this.caught && this.state.status === 'playing'; this.advanceTo(time))
      this.carryOn();
  }

  private noteMoves(): void {
    const { state, glides } = this;
    for (let index = 0; index < glides.length; index++) {
      const { cell, direction, nextMoveAt } = index === 0 ? state : state.ghosts[index - 1];
      const glide = glides[index];
      if (cell === glide.cell) continue;
      const walked = adjacent(state.board.level, glide.cell, direction) === cell;
      glide.cell = cell;
      glide.direction = direction;
      glide.start = state.time;
      glide.end = walked ? nextMoveAt : state.time;
    }
  }

  private remember(): void {
    this.checkpoints.push({
      state: copyState(this.state),
      steps: this.steps,
      glides: copyGlides(this.glides),
    });
    if (this.checkpoints.length <= MOST_CHECKPOINTS) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
    this.checkpointGap *= 2;
  }
}
