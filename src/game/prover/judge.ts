import { playMoves } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import type { Work } from '../work';
import { bestAttempt, Furthest } from './attempt';
import { prove, type Verdict } from './prove';
import { canBeginAgain, loseFewerLives, searchWithSpareLives } from './spareLives';

/** The share of a budget that goes to a win with no life lost, where there are lives to lose. */
export const CLEAN_SHARE = 0.8;

/**
 * The whole verdict: a win that loses no life, or else one that loses some, or else the best attempt.
 * `shareSpent` is told the work done so far, and says how much of the caller's budget has gone.
 */
export function* judge(start: GameState, shareSpent: (work: number) => number): Work<Verdict> {
  let spent = 0;
  function* until<T>(share: number, work: Work<T>): Work<T | undefined> {
    for (;;) {
      const slice = work.next();
      if (slice.done) return slice.value;
      yield slice.value;
      if (shareSpent((spent += slice.value)) >= share) return undefined;
    }
  }

  const hasSpareLives = canBeginAgain(start);
  const furthest = new Furthest();
  const clean = yield* until(hasSpareLives ? CLEAN_SHARE : 1, prove(start, furthest));
  if (clean?.verdict === 'beatable') return clean;

  const spare = hasSpareLives ? yield* until(1, searchWithSpareLives(start)) : undefined;
  const moves =
    spare?.outcome === 'won'
      ? yield* loseFewerLives(start, spare.moves)
      : yield* bestAttempt(start, furthest.moves);
  const { status, time: timeMs, deaths } = playMoves(copyState(start), moves);
  if (status === 'won')
    return {
      verdict: 'beatable',
      moves,
      timeMs,
      shortest: false,
      livesLost: deaths - start.deaths,
    };
  if (spare?.outcome === 'won') throw new Error('The route does not win.');

  if (clean?.verdict !== 'impossible')
    return spare?.outcome === 'none'
      ? { verdict: 'impossible', reason: { code: 'cornered' }, cells: [], attempt: moves }
      : { verdict: 'unknown', attempt: moves };
  return hasSpareLives && spare?.outcome !== 'none'
    ? { verdict: 'unknown', needsALife: true, attempt: moves }
    : { ...clean, attempt: moves };
}
