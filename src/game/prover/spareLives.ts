import { playMoves } from '../engine/replay';
import { EXTRA_LIFE_SCORE, POINTS } from '../engine/score';
import { beginLife } from '../engine/start';
import { copyState, type GameState } from '../engine/state';
import { tileNow } from '../engine/tilesNow';
import { isPellet, Tile } from '../level/tiles';
import { limited, type Work } from '../work';
import { bestAttempt } from './attempt';
import { StepBound, stepsAllowed } from './bound';
import { forEachStep } from './choices';
import { searchEveryState, searchKey, type Searched, type Space } from './everyState';
import { isCutOff, mergedSpace, ruleOut, Survey } from './exhaust';
import { findRoute } from './findRoute';
import { Places } from './places';
import { plannerFor, type Planner } from './planner';
import { race } from './race';

/** Each ghost in a chain is worth twice the last, up to eight times the first; fruit comes twice. */
const MOST_POINTS = { ghost: 8 * POINTS.ghost, fruit: 2 * POINTS.fruit };
const WORK = { oneLife: 100_000, merged: 3_000_000, fewerLives: 1_000_000 };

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

/** Whether a catch, which puts the gadgets back and the player at the start, might not end the game. */
export const canBeginAgain = (state: GameState, countsScore = mayEarnLife(state)): boolean =>
  state.ghosts.length > 0 && (state.lives > 1 || (countsScore && state.score < EXTRA_LIFE_SCORE));

/** What decides when the extra life comes. */
function scoringKey({ score, chain, fruitUntil, nextMoveAt, treatsEaten }: GameState): string {
  if (score >= EXTRA_LIFE_SCORE) return '';
  return [score, chain, fruitUntil === 0 ? 'none' : fruitUntil - nextMoveAt, treatsEaten].join();
}

/** Every way that the game can go on, through any number of lost lives. */
export function spaceOfAllLives(start: GameState, planner: Planner | undefined) {
  const countsScore = mayEarnLife(start);
  const isTimed = stepsAllowed(start) < Infinity;
  const places = planner?.places ?? (isTimed ? new Places(start.board) : undefined);
  const bound = places && isTimed ? new StepBound(places, start) : undefined;
  const isLate = (state: GameState) =>
    bound !== undefined &&
    (canBeginAgain(state, countsScore) ? bound.withCatches(state) : bound.of(state)) >
      stepsAllowed(state);
  const space: Space = {
    forEachStep,
    keyOf: (state) => `${state.lives}${countsScore ? scoringKey(state) : ''} ${searchKey(state)}`,
    keeps: (state, _, before) =>
      !isLate(state) && (canBeginAgain(state, countsScore) || !isCutOff(planner, state, before)),
    takeWork: () => places?.takeWork() ?? 0,
  };
  return { ...space, isLate };
}

/** Whether a pellet or the way out is beyond reach in this life and in every later one. */
function isOutOfReach(start: GameState, planner: Planner): boolean {
  const reborn = copyState(start);
  beginLife(reborn);
  const [now, later] = [start, reborn].map((state) => planner.zoneOf(state).reach);
  return (
    (start.board.hasWayOut && !now.hasWayOut && !later.hasWayOut) ||
    start.pellets.some((bits, word) => bits & now.missedPellets[word] & later.missedPellets[word])
  );
}

/** Searches every state, so it can show that there is no win at all. */
function* exhaustLives(start: GameState, planner: Planner | undefined): Work<Searched> {
  const space = spaceOfAllLives(start, planner);
  if (space.isLate(start) || (planner && isOutOfReach(start, planner)))
    return { outcome: 'none', canLinger: false };
  // Plain pellets count towards the extra life, so where that is in reach they cannot be merged.
  const merged = !mayEarnLife(start) && mergedSpace(start, new Survey(start, forEachStep));
  if (merged) {
    const keyOf = (state: GameState) => state.lives + merged.keyOf(state);
    const end = yield* limited(searchEveryState(start, { ...merged, keyOf }), WORK.merged);
    if (end && end.outcome !== 'undecided') return end;
  }
  return yield* searchEveryState(start, space);
}

/** The quickest way to be caught. */
function* findCatch(from: GameState): Work<string | undefined> {
  const end = yield* searchEveryState(from, {
    forEachStep,
    keyOf: (state) => searchKey(state, []),
    isGoal: (state) => state.deaths > from.deaths,
  });
  return end.outcome === 'won' ? end.moves : undefined;
}

/** Eats what it can in each life, then lets itself be caught. It tries harder and harder, and never gives up. */
function* playLifeByLife(start: GameState, planner: Planner | undefined): Work<Searched> {
  const chance = { random: 1 };
  for (let round = 0; ; round++) {
    const work = (WORK.oneLife + 2000 * start.pelletsLeft) * (1 + round);
    const effort = { work, width: 6 << (round % 4), retreats: 2 + round };
    const state = copyState(start);
    let moves = '';
    const play = (more: string | undefined) => {
      moves += more ?? '';
      playMoves(state, more ?? '');
    };
    while (state.status === 'playing') {
      const { deaths } = state;
      if (deaths > start.deaths && !(planner && ruleOut(state, planner))) {
        const rest = yield* limited(findRoute(state, planner), work);
        if (rest !== undefined) return { outcome: 'won', moves: moves + rest };
      }
      play(yield* bestAttempt(state, '', chance, effort));
      if (state.status === 'playing' && state.deaths === deaths)
        play(yield* limited(findCatch(state), work));
      if (state.deaths === deaths) break;
    }
    if (state.status === 'won') return { outcome: 'won', moves };
  }
}

/** Looks for any win, lives lost or not, until it has one or has ruled them all out. */
export function* searchWithSpareLives(start: GameState): Work<Searched | undefined> {
  const planner = plannerFor(start.board);
  return yield* race(exhaustLives(start, planner), playLifeByLife(start, planner), {
    headStart: WORK.oneLife,
    settles: ({ outcome }) => outcome !== 'undecided',
  });
}

/** Spends a little work on losing fewer lives than a winning route does, down to one. */
export function* loseFewerLives(start: GameState, moves: string): Work<string> {
  const { deaths } = playMoves(copyState(start), moves);
  if (deaths - start.deaths <= 1) return moves;
  const search = searchEveryState(start, {
    ...spaceOfAllLives(start, plannerFor(start.board)),
    forEachStep: (state, visit) =>
      forEachStep(state, (next, key) => next.deaths < deaths && visit(next, key)),
  });
  const end = yield* limited(search, WORK.fewerLives);
  return end?.outcome === 'won' ? yield* loseFewerLives(start, end.moves) : moves;
}
