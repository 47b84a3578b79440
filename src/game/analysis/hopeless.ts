import type { GameState } from '../engine/state';
import { stepsAllowed } from '../prover/bound';
import { searchEveryState, type Searched } from '../prover/everyState';
import { findRoute, paceAgainstBeam } from '../prover/findRoute';
import { plannerFor } from '../prover/planner';
import { race } from '../prover/race';
import { canBeginAgain, spaceOfAllLives } from '../prover/spareLives';
import { limited, type Work } from '../work';

const WORK = { turns: 12_000_000, live: 1_000_000 };
/** With many pellets left, only a catch within a few steps could be shown to be certain. */
const LONG_GAME_WORK = { turns: 300_000, live: 20_000 };
const LONG_GAME_PELLETS = 30;
const PLANNING_WORK = 2_000_000;
const HEAD_START = 10_000;

/** True only when no continuation at all wins, spare lives included. False when unsure. */
export function* hopeless(start: GameState): Work<boolean> {
  if (start.status !== 'playing') return start.status === 'lost';
  const { board } = start;
  const planner = plannerFor(board);
  const plan = planner?.planFor(planner.zoneOf(start), start.pellets, PLANNING_WORK);
  const isStuck = plan === 'stuck';
  if (isStuck && !canBeginAgain(start)) return true;

  if (start.ghosts.length === 0 && stepsAllowed(start) === Infinity && plan !== 'unsure')
    return false;
  const space = spaceOfAllLives(start, planner);
  if (space.isLate(start)) return true;

  const everyState = searchEveryState(start, space);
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
  space.takeWork?.();
  const end = yield* limited(search, (isLong ? LONG_GAME_WORK : WORK)[clock]);
  return typeof end === 'object' && end.outcome === 'none';
}
