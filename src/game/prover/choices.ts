import { playUpToPlayer } from '../engine/engine';
import { playPlayer, steer } from '../engine/player';
import { moveOfKey } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import { NONE } from '../geometry';

/** The keys that led to a state, last first. Routes share their beginnings. */
export interface Trail {
  readonly key: number;
  readonly before: Trail | undefined;
}

export function movesOf(trail: Trail | undefined): string {
  const moves: string[] = [];
  for (let link = trail; link; link = link.before) moves.push(moveOfKey(link.key));
  return moves.reverse().join('');
}

type Visit = (next: GameState, key: number) => void;

/** Plays every distinct step, standing still included. Returns the time of the latest catch, or -1. */
function playSteps(state: GameState, visit: Visit, mostDeaths: number): number {
  const shared = copyState(state);
  playUpToPlayer(shared);
  if (shared.deaths > mostDeaths || shared.status === 'lost') return shared.time;
  const keys: number[] = [];
  for (let turn = 0, tried = 0; turn <= 4; turn++) {
    const key = turn === 4 ? NONE : turn;
    const outcome = 1 << (steer(shared, key) + 1);
    if (!(tried & outcome)) keys.push(key);
    tried |= outcome;
  }
  let latestCatch = -1;
  for (const key of keys) {
    const next = key === keys[keys.length - 1] ? shared : copyState(shared);
    playPlayer(next, key);
    if (next.deaths > state.deaths) latestCatch = Math.max(latestCatch, next.time);
    if (next.deaths <= mostDeaths && next.status !== 'lost') visit(next, key);
  }
  return latestCatch;
}

/** Visits each distinct step that loses no life. Returns the time of the latest catch, or -1. */
export const forEachSafeStep = (state: GameState, visit: Visit): number =>
  playSteps(state, visit, state.deaths);

/** The same, with the steps that lose a life but not the game. */
export const forEachStep = (state: GameState, visit: Visit): number =>
  playSteps(state, visit, Infinity);

/** Roughly the cost of keeping a state, in words. */
export const sizeOf = (state: GameState): number =>
  4 + state.ghosts.length + (state.pellets.length >> 4);

/** Roughly the cost of one step from a state, in units of work. Fast ghosts move many times in it. */
export function weightOf(state: GameState): number {
  const { playerStepMs, ghostStepMs, frightenedStepMs, frightMs } = state.board.rules;
  const quickestMs = frightMs > 0 ? Math.min(ghostStepMs, frightenedStepMs) : ghostStepMs;
  const extraMoves = Math.max(0, Math.floor(playerStepMs / quickestMs) - 1);
  // The steps from one state share the ghosts' moves.
  return sizeOf(state) + ((state.ghosts.length * extraMoves) >> 1);
}
