import { DOWN, LEFT, NONE, reverseOf, RIGHT, UP } from '../geometry';
import { stepsHome } from './board';
import { exitOf } from './exits';
import { randomBelow } from './random';
import { queueInHouse } from './start';
import type { GameState, Ghost } from './state';
import { remoteness, targetOf } from './targets';
import { isHurrying } from './waves';

const CLASSIC_TIES = [RIGHT, UP, LEFT, DOWN];
const ARCADE_TIES = [UP, LEFT, DOWN, RIGHT];
const HURRY_PERCENT = 106;

const tiesOf = (state: GameState) =>
  state.board.rules.lineup === 'arcade' ? ARCADE_TIES : CLASSIC_TIES;

/** Makes one ghost's move and sets the time of its next. */
export function moveGhost(state: GameState, index: number): void {
  const { board } = state;
  const ghost = state.ghosts[index];
  if (ghost.mode === 'eyes') {
    goHome(state, ghost, board.level.ghosts[index].cell);
  } else if (board.houseOf[ghost.cell] > 0) {
    if (state.time >= ghost.releaseAt) descend(state, ghost, board.stepsOut);
  } else if (ghost.mode !== 'resting') {
    const direction = chooseDirection(state, index);
    if (direction !== NONE) {
      ghost.cell = exitOf(state, ghost.cell, direction, 'ghost');
      ghost.direction = direction;
    }
  }
  ghost.mustReverse = false;
  ghost.nextMoveAt += stepMs(state, index);
}

function stepMs(state: GameState, index: number): number {
  const { ghostStepMs, frightenedStepMs } = state.board.rules;
  switch (state.ghosts[index].mode) {
    case 'frightened':
      return frightenedStepMs;
    case 'eyes':
      return Math.ceil(ghostStepMs / 2);
    default:
      return isHurrying(state, index)
        ? Math.round((ghostStepMs * 100) / HURRY_PERCENT)
        : ghostStepMs;
  }
}

function goHome(state: GameState, ghost: Ghost, home: number): void {
  const steps = stepsHome(state.board, home);
  if (steps[ghost.cell] === NONE) ghost.cell = home;
  else descend(state, ghost, steps);
  // Reviving under the player's feet would be a catch that nobody could see coming.
  if (ghost.cell !== home || state.cell === home) return;
  ghost.mode = 'hunting';
  queueInHouse(state, ghost);
}

/** One step down a distance map, through doors and houses alike. */
function descend(state: GameState, ghost: Ghost, steps: Int32Array): void {
  for (const direction of tiesOf(state)) {
    const next = exitOf(state, ghost.cell, direction, 'eyes');
    if (next === NONE || steps[next] === NONE || steps[next] >= steps[ghost.cell]) continue;
    ghost.cell = next;
    ghost.direction = direction;
    return;
  }
}

function chooseDirection(state: GameState, index: number): number {
  const ghost = state.ghosts[index];
  const { cell } = ghost;
  const back = reverseOf(ghost.direction);
  const canReverse = exitOf(state, cell, back, 'ghost') !== NONE;
  if (ghost.mustReverse && canReverse) return back;

  let choices = 0;
  let choice = canReverse ? back : NONE;
  for (let direction = 0; direction < 4; direction++) {
    if (direction === back || exitOf(state, cell, direction, 'ghost') === NONE) continue;
    choices++;
    choice = direction;
  }
  if (choices <= 1) return choice;

  const target = targetOf(state, index);
  let toSkip = target ? 0 : randomBelow(state, choices);
  let nearest = Infinity;
  const ties = tiesOf(state);
  for (let rank = 0; rank < 4; rank++) {
    const direction = ties[rank];
    const next = exitOf(state, cell, direction, 'ghost');
    if (direction === back || next === NONE) continue;
    if (!target) {
      if (toSkip-- === 0) return direction;
      continue;
    }
    const distance = remoteness(state, next, target);
    if (distance < nearest) {
      nearest = distance;
      choice = direction;
    }
  }
  return choice;
}
