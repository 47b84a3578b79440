import { NONE } from '../geometry';
import { farCell } from './board';
import type { Listener } from './events';
import { award, POINTS } from './score';
import { beginLife } from './start';
import type { GameState } from './state';

const MOST_DOUBLINGS = 3;

/** Settles the ghosts on the player's cell. Returns whether the player was caught. */
export function settleContact(state: GameState, listener?: Listener): boolean {
  const { ghosts, cell } = state;
  let edible = false;
  for (let index = 0; index < ghosts.length; index++) {
    if (ghosts[index].cell !== cell) continue;
    if (ghosts[index].mode === 'hunting') {
      loseLife(state, listener);
      return true;
    }
    edible ||= ghosts[index].mode === 'frightened';
  }
  for (let index = 0; edible && index < ghosts.length; index++) {
    if (ghosts[index].cell === cell && ghosts[index].mode === 'frightened')
      eatGhost(state, index, listener);
  }
  return false;
}

function loseLife(state: GameState, listener?: Listener): void {
  state.deaths++;
  if (--state.lives === 0) state.status = 'lost';
  listener?.({ type: 'caught', cell: state.cell, points: 0 });
  if (state.lives > 0) beginLife(state);
}

function eatGhost(state: GameState, index: number, listener?: Listener): void {
  const { board } = state;
  const ghost = state.ghosts[index];
  if (board.rules.eaten === 'home') {
    ghost.mode = 'eyes';
    award(state, 'ghost', POINTS.ghost << state.chain, listener);
    state.chain = Math.min(state.chain + 1, MOST_DOUBLINGS);
    return;
  }
  const far = farCell(board, state.cell);
  ghost.mode = 'resting';
  ghost.cell = far === NONE ? board.level.ghosts[index].cell : far;
  award(state, 'ghost', POINTS.ghost, listener);
}
