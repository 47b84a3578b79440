import { DOWN, LEFT, neighbour, NONE, reverseOf, RIGHT, UP } from '../level/neighbours';
import { stepsHome } from './board';
import { randomBelow } from './random';
import { queueInHouse, type GameState, type Ghost } from './state';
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
      ghost.cell = board.ghostExits[ghost.cell * 4 + direction];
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
  descend(state, ghost, stepsHome(state.board, home));
  // Reviving under the player's feet would be a catch that nobody could see coming.
  if (ghost.cell !== home || state.cell === home) return;
  ghost.mode = 'hunting';
  queueInHouse(state, ghost);
}

/** One step down a distance map, through doors and houses alike. */
function descend(state: GameState, ghost: Ghost, steps: Int32Array): void {
  for (const direction of tiesOf(state)) {
    const next = neighbour(state.board.level, ghost.cell, direction, 'ghost');
    if (next === NONE || steps[next] >= steps[ghost.cell]) continue;
    ghost.cell = next;
    ghost.direction = direction;
    return;
  }
}

function chooseDirection(state: GameState, index: number): number {
  const ghost = state.ghosts[index];
  const exits = state.board.ghostExits;
  const first = ghost.cell * 4;
  const back = reverseOf(ghost.direction);
  const canReverse = exits[first + back] !== NONE;
  if (ghost.mustReverse && canReverse) return back;

  let choices = 0;
  let choice = canReverse ? back : NONE;
  for (let direction = 0; direction < 4; direction++) {
    if (direction === back || exits[first + direction] === NONE) continue;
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
    const next = exits[first + direction];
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
