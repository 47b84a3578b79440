import { NONE } from '../level/neighbours';
import { Tile } from '../level/tiles';
import { farCell } from './board';
import { beginLife, hasPellet, removePellet, type GameState } from './state';
import { reverseGhosts } from './waves';

export interface GameEvent {
  readonly type: 'pellet' | 'power' | 'ghost' | 'fruit' | 'life' | 'caught' | 'won';
  readonly cell: number;
  readonly points: number;
}

/** Hears each event as it happens; for `caught`, before the actors return to their starts. */
export type Listener = (event: GameEvent) => void;

/** Frightened ghosts turn white for this long before the fright ends. */
export const FRIGHT_WARNING_MS = 3000;
const FRUIT_AT_PERCENT = [29, 70];
const FRUIT_MS = 9500;
const EXTRA_LIFE_SCORE = 10_000;
const POINTS = { pellet: 10, power: 50, fruit: 100, ghost: 200 };
const MOST_DOUBLINGS = 3;

function award(state: GameState, type: GameEvent['type'], points: number, listener?: Listener) {
  const earnsLife = state.score < EXTRA_LIFE_SCORE && state.score + points >= EXTRA_LIFE_SCORE;
  state.score += points;
  listener?.({ type, cell: state.cell, points });
  if (earnsLife && state.board.rules.lives > 1) {
    state.lives++;
    listener?.({ type: 'life', cell: state.cell, points: 0 });
  }
}

/** Settles everything on the player's cell. Returns whether the player was caught. */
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

/** Eats the fruit and the pellet under the player, if any. */
export function eatFood(state: GameState, listener?: Listener): void {
  const { board, cell } = state;
  if (state.fruitUntil > 0 && cell === board.level.start) {
    state.fruitUntil = 0;
    award(state, 'fruit', POINTS.fruit, listener);
  }
  if (!hasPellet(state, cell)) return;
  removePellet(state, cell);
  const type = board.level.cells[cell] === Tile.power ? 'power' : 'pellet';
  award(state, type, POINTS[type], listener);
  if (state.pelletsLeft === 0) {
    state.status = 'won';
    listener?.({ type: 'won', cell, points: 0 });
    return;
  }
  if (type === 'power') frighten(state);
  if (board.rules.fruit) {
    const total = board.pelletCells.length;
    for (const percent of FRUIT_AT_PERCENT) {
      const due = total - state.pelletsLeft === Math.ceil((total * percent) / 100);
      if (due) state.fruitUntil = state.time + FRUIT_MS;
    }
  }
}

function frighten(state: GameState): void {
  const { frightMs, scatter } = state.board.rules;
  if (scatter) reverseGhosts(state);
  if (frightMs === 0) return;
  const until = state.time + frightMs;
  // The wave clock stands still for as long as the fright lasts.
  if (state.waveUntil > 0) state.waveUntil += until - Math.max(state.time, state.frightUntil);
  state.frightUntil = until;
  state.chain = 0;
  for (const ghost of state.ghosts) if (ghost.mode === 'hunting') ghost.mode = 'frightened';
}

export function endFright(state: GameState): void {
  state.frightUntil = state.chain = 0;
  for (const ghost of state.ghosts) if (ghost.mode !== 'eyes') ghost.mode = 'hunting';
}
