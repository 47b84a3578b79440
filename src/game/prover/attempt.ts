import { step } from '../engine/engine';
import type { Chance } from '../engine/random';
import { moveOfKey, playMoves } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import { NONE } from '../geometry';
import { limited, type Work } from '../work';
import { beamSearch } from './beam';
import { movesOf, weightOf, type Trail } from './choices';
import { Flood } from './flood';
import { greedyGuide } from './guides';

const APPROACH = { work: 300_000, width: 24, retreats: 2 };

/** Remembers the route that has come nearest to a win, by one guide's ranks. */
export class Furthest {
  private rank = Infinity;
  private trail: Trail | undefined;

  readonly note = (rank: number, trail: Trail | undefined): void => {
    if (rank < this.rank) [this.rank, this.trail] = [rank, trail];
  };

  get moves(): string {
    return movesOf(this.trail);
  }
}

/** Walks at the nearest goal, heedless of ghosts, until it is caught or can get no nearer. */
function* rush(from: GameState): Work<string> {
  const flood = new Flood(from.board);
  let state = from;
  let moves = '';
  let goal = NONE;
  while (state.status === 'playing' && state.deaths === from.deaths) {
    if (goal === NONE || goal === state.cell) goal = flood.nearestGoal(state);
    if (goal === NONE) break;
    const before = state;
    const away = flood.stepsTo(goal, before.cell);
    const { exits } = before.board.graphs.player;
    for (let key = 0; key < 4 && state === before; key++) {
      const cell = exits[before.cell * 4 + key];
      if (cell === NONE || flood.stepsTo(goal, cell) >= away) continue;
      const next = copyState(before);
      step(next, key);
      if (next.cell !== cell && next.deaths === before.deaths) continue;
      state = next;
      moves += moveOfKey(key);
    }
    if (state === before) break;
    yield weightOf(state);
  }
  return moves;
}

/** Goes on from the `known` moves as far as it can in this life, and ends where it is caught or stuck. */
export function* bestAttempt(
  start: GameState,
  known: string,
  chance: Chance = { random: 1 },
  { work, width, retreats } = APPROACH,
): Work<string> {
  const from = playMoves(copyState(start), known);
  const furthest = new Furthest();
  const options = { guide: greedyGuide(from), chance, width, retreats, note: furthest.note };
  const win = yield* limited(beamSearch(from, options), work);
  if (win !== undefined) return known + win;
  const { moves } = furthest;
  return known + moves + ((yield* limited(rush(playMoves(from, moves)), work)) ?? '');
}
