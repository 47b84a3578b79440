import { NONE } from '../geometry';
import type { LevelMap } from '../level/levelMap';
import { LIMITS } from '../level/limits';
import { failure, type Result } from '../level/problem';
import { step } from './engine';
import { startGame } from './start';
import type { GameState, Status } from './state';

const KEY_CHARS = 'RULD';

export const keyOfMove = (move: string): number => KEY_CHARS.indexOf(move);
export const moveOfKey = (key: number): string => (key === NONE ? '-' : KEY_CHARS[key]);

/** Checks a replay as a person typed it: either case, with any white space. */
export function readMoves(typed: string): Result<{ moves: string }> {
  const moves = typed.replace(/\s/g, '').toUpperCase();
  if (moves.length > LIMITS.replaySteps) return failure({ code: 'replay-too-long' });
  const stray = /[^RULD-]/u.exec(moves);
  if (!stray) return { ok: true, moves };
  return failure({ code: 'bad-move', move: stray.index + 1, char: stray[0] });
}

/** Plays moves on `state` until they or the game run out, and returns it. */
export function playMoves(state: GameState, moves: string): GameState {
  for (let at = 0; at < moves.length && state.status === 'playing'; at++) {
    step(state, keyOfMove(moves[at]));
  }
  return state;
}

/** Where a replay leads. It is always worked out by playing, and never taken on trust. */
export type Ending = Pick<GameState, 'status' | 'time' | 'score'>;

export interface Trace {
  /** x and y of the player, then of each ghost, after each player step that is not a catch. */
  readonly steps: number[][];
  readonly status: Status;
  readonly timeMs: number;
  readonly pelletsLeft: number;
  readonly score: number;
}

export function traceReplay(level: LevelMap, moves: string): Trace {
  const state = startGame(level);
  const { columnOf, rowOf } = state.board;
  const steps: number[][] = [];
  for (const move of moves) {
    const { deaths } = state;
    step(state, keyOfMove(move));
    if (state.deaths === deaths) {
      steps.push([state, ...state.ghosts].flatMap(({ cell }) => [columnOf[cell], rowOf[cell]]));
    }
    if (state.status !== 'playing') break;
  }
  const { status, time: timeMs, pelletsLeft, score } = state;
  return { steps, status, timeMs, pelletsLeft, score };
}
