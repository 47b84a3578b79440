import { NONE } from '../geometry';
import { isPortal, Tile } from '../level/tiles';
import { settleContact } from './contact';
import { EFFECTS } from './effects';
import type { Listener } from './events';
import { exitOf } from './exits';
import type { GameState } from './state';

/** Whether ice leaves the player no choice of step. */
export const isSliding = (state: GameState): boolean =>
  state.board.level.cells[state.cell] === Tile.ice &&
  exitOf(state, state.cell, state.direction, 'player') !== NONE;

/** The way that the player's next step goes after `key`, or NONE to stand still. */
export function steer(state: GameState, key: number): number {
  const { board, cell, direction, wanted } = state;
  if (isSliding(state)) return direction;
  const want = key === NONE ? wanted : key;
  if (want !== NONE && exitOf(state, cell, want, 'player') !== NONE) return want;
  if (direction === NONE || board.rules.turning === 'direct' || board.rules.clock === 'turns')
    return NONE;
  return exitOf(state, cell, direction, 'player') === NONE ? NONE : direction;
}

function walk(state: GameState, direction: number, listener?: Listener): void {
  const { board, cell: left } = state;
  const { cells } = board.level;
  const landing = exitOf(state, left, direction, 'player');
  state.direction = direction;
  if (cells[left] === Tile.cracked) {
    state.used = board.usables.withMark(state.used, left);
    listener?.({ type: 'crack', cell: left, points: 0 });
  }
  if (isPortal(cells[landing])) {
    state.cell = board.twins.get(landing) ?? landing;
    if (settleContact(state, listener)) return;
  }
  state.cell = landing;
  if (!settleContact(state, listener)) EFFECTS[cells[landing]]?.(state, listener);
}

export function playPlayer(state: GameState, key: number, listener?: Listener): void {
  const { playerStepMs, clock, timeLimitMs } = state.board.rules;
  const direction = steer(state, key);
  state.nextMoveAt += playerStepMs;
  // By turns, a key lasts for one step.
  if (key !== NONE && clock === 'live') state.wanted = key;
  if (direction === NONE) settleContact(state, listener);
  else walk(state, direction, listener);
  if (timeLimitMs > 0 && state.nextMoveAt > timeLimitMs && state.status === 'playing') {
    state.status = 'lost';
    listener?.({ type: 'timeUp', cell: state.cell, points: 0 });
  }
}
