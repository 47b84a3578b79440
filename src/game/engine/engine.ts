import { NONE } from '../geometry';
import { settleContact } from './contact';
import { EFFECTS } from './effects';
import type { Listener } from './events';
import { exitOf } from './exits';
import { endFright } from './fright';
import { GhostQueue } from './ghostQueue';
import { moveGhost } from './ghosts';
import type { GameState } from './state';
import { nextWave } from './waves';

/** A moment looks at every ghost, so a queue is cheaper for a crowd whose moves are spread out. */
const CROWD = { ghosts: 24, moments: 6 };

/** When the next actor moves. The player is among those due if this equals `state.nextMoveAt`. */
export function nextMoment({ ghosts, nextMoveAt }: GameState): number {
  let moment = nextMoveAt;
  for (let index = 0; index < ghosts.length; index++) {
    if (ghosts[index].nextMoveAt < moment) moment = ghosts[index].nextMoveAt;
  }
  return moment;
}

/**
 * Makes every move that is due at the next moment: ghosts in reading order, then the player.
 * `key` is the direction last pressed, or NONE. Returns whether it was the player's turn.
 */
export function playMoment(state: GameState, key: number, listener?: Listener): boolean {
  const time = nextMoment(state);
  advanceClock(state, time);
  const { ghosts } = state;
  for (let index = 0; index < ghosts.length; index++) {
    // A catch ends the moment, so that the new life can be shown before anyone moves in it.
    if (ghosts[index].nextMoveAt === time && playGhost(state, index, listener)) return false;
  }
  if (state.nextMoveAt !== time) return false;
  movePlayer(state, key);
  if (!settleContact(state, listener))
    EFFECTS[state.board.level.cells[state.cell]]?.(state, listener);
  return true;
}

/** Plays up to and including the player's next step, unless the game ends first. */
export function step(state: GameState, key: number, listener?: Listener): void {
  for (let moment = 1; state.status === 'playing' && !playMoment(state, key, listener); moment++) {
    if (moment === CROWD.moments && state.ghosts.length > CROWD.ghosts) playCrowd(state, listener);
  }
}

/** Makes the moves that `playMoment` would before the player's turn, without looking at idle ghosts. */
function playCrowd(state: GameState, listener?: Listener): void {
  const queue = new GhostQueue(state);
  while (state.status === 'playing' && !queue.isEmpty) {
    const index = queue.first;
    advanceClock(state, state.ghosts[index].nextMoveAt);
    playGhost(state, index, listener);
    queue.requeue(index);
  }
}

function advanceClock(state: GameState, time: number): void {
  state.time = time;
  if (state.frightUntil > 0 && time >= state.frightUntil) endFright(state);
  if (state.fruitUntil > 0 && time >= state.fruitUntil) state.fruitUntil = 0;
  if (state.waveUntil > 0 && time >= state.waveUntil) nextWave(state);
}

/** Returns whether the player was caught. */
function playGhost(state: GameState, index: number, listener?: Listener): boolean {
  moveGhost(state, index);
  const { cell, mode } = state.ghosts[index];
  // An eaten ghost brings nothing to settle, and a whole crowd of them may lie under the player.
  const touches = cell === state.cell && mode !== 'resting' && mode !== 'eyes';
  return touches && settleContact(state, listener);
}

/** The way that the player's next step goes after `key`, or NONE to stand still. */
export function steer(state: GameState, key: number): number {
  const { board, cell, direction, wanted } = state;
  const want = key === NONE ? wanted : key;
  if (want !== NONE && exitOf(state, cell, want, 'player') !== NONE) return want;
  if (direction === NONE || board.rules.turning === 'direct') return NONE;
  return exitOf(state, cell, direction, 'player') === NONE ? NONE : direction;
}

function movePlayer(state: GameState, key: number): void {
  const direction = steer(state, key);
  state.nextMoveAt += state.board.rules.playerStepMs;
  if (key !== NONE) state.wanted = key;
  if (direction === NONE) return;
  state.direction = direction;
  state.cell = exitOf(state, state.cell, direction, 'player');
}
