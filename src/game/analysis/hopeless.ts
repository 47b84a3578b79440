import { step } from '../engine/engine';
import { EXTRA_LIFE_SCORE, POINTS } from '../engine/score';
import { copyState, type GameState } from '../engine/state';
import { NONE } from '../geometry';
import { isPellet, Tile } from '../level/tiles';
import { tileNow } from '../engine/tilesNow';
import { StepBound, stepsAllowed } from '../prover/bound';
import { forEachSafeStep } from '../prover/choices';
import { searchEveryState, searchKey, type Searched, type Space } from '../prover/everyState';
import { isCutOff } from '../prover/exhaust';
import { findRoute, paceAgainstBeam } from '../prover/findRoute';
import { Places } from '../prover/places';
import { plannerFor } from '../prover/planner';
import { race } from '../prover/race';
import { limited, type Work } from '../work';

const WORK = { turns: 12_000_000, live: 1_000_000 };
/** With many pellets left, only a catch within a few steps could be shown to be certain. */
const LONG_GAME_WORK = { turns: 300_000, live: 20_000 };
const LONG_GAME_PELLETS = 30;
const PLANNING_WORK = 2_000_000;
const HEAD_START = 10_000;
/** Each ghost in a chain is worth twice the last, up to eight times the first; fruit comes twice. */
const MOST_POINTS = { ghost: 8 * POINTS.ghost, fruit: 2 * POINTS.fruit };

/** Whether all that is left to score could add up to the extra life. */
function mayEarnLife(state: GameState): boolean {
  const { board, score, ghosts, frightUntil } = state;
  if (board.rules.lives === 1 || score >= EXTRA_LIFE_SCORE) return false;
  const fright = ghosts.length * MOST_POINTS.ghost;
  let most = score + MOST_POINTS.fruit + (frightUntil > 0 ? fright : 0);
  most += board.treats.cells.length * POINTS.treat;
  for (const cell of board.pelletCells) {
    const tile = tileNow(state, cell);
    if (isPellet(tile)) most += tile === Tile.power ? POINTS.power + fright : POINTS.pellet;
  }
  return most >= EXTRA_LIFE_SCORE;
}

/** Every key is tried, since a catch before the step changes which of them lead anywhere. */
const forEachStep: Space['forEachStep'] = (state, visit) => {
  for (const key of [0, 1, 2, 3, NONE]) {
    const next = copyState(state);
    step(next, key);
    if (next.status !== 'lost') visit(next, key);
  }
};

/** What decides when the extra life comes. */
function scoringKey({ score, chain, fruitUntil, nextMoveAt, treatsEaten }: GameState): string {
  if (score >= EXTRA_LIFE_SCORE) return '';
  return [score, chain, fruitUntil === 0 ? 'none' : fruitUntil - nextMoveAt, treatsEaten].join();
}

/** True only when no continuation at all wins, spare lives included. False when unsure. */
export function* hopeless(start: GameState): Work<boolean> {
  if (start.status !== 'playing') return start.status === 'lost';
  const { board } = start;
  const countsScore = mayEarnLife(start);
  // A catch puts the gadgets back, and the player at the start.
  const canBeginAgain = ({ ghosts, lives, score }: GameState) =>
    ghosts.length > 0 && (lives > 1 || (countsScore && score < EXTRA_LIFE_SCORE));

  const planner = plannerFor(board);
  const plan = planner?.planFor(planner.zoneOf(start), start.pellets, PLANNING_WORK);
  const isStuck = plan === 'stuck';
  if (isStuck && !canBeginAgain(start)) return true;

  const allowed = stepsAllowed(start);
  if (start.ghosts.length === 0 && allowed === Infinity && plan !== 'unsure') return false;
  const places = planner?.places ?? (allowed < Infinity ? new Places(board) : undefined);
  const bound = places && allowed < Infinity ? new StepBound(places, start) : undefined;
  const isLate = (state: GameState) =>
    bound !== undefined &&
    (canBeginAgain(state) ? bound.withCatches(state) : bound.of(state)) > stepsAllowed(state);
  if (isLate(start)) return true;

  const everyState = searchEveryState(start, {
    forEachStep: (state, visit) =>
      (canBeginAgain(state) ? forEachStep : forEachSafeStep)(state, visit),
    keyOf: (state) => `${state.lives} ${countsScore ? scoringKey(state) : ''} ${searchKey(state)}`,
    keeps: (state, _, before) =>
      !isLate(state) && (canBeginAgain(state) || !isCutOff(planner, state, before)),
    takeWork: () => places?.takeWork() ?? 0,
  });
  const { clock } = board.rules;
  const isLong = start.pelletsLeft > LONG_GAME_PELLETS;
  // Most games can be won, and a beam shows that long before a search of every state would.
  const search =
    isStuck || (isLong && clock === 'live')
      ? everyState
      : race<string | Searched>(findRoute(start, planner), everyState, {
          share: paceAgainstBeam(start).share,
          headStart: HEAD_START,
          settles: () => true,
        });
  places?.takeWork();
  const end = yield* limited(search, (isLong ? LONG_GAME_WORK : WORK)[clock]);
  return typeof end === 'object' && end.outcome === 'none';
}
