import type { GameState } from '../engine/state';
import { prove, type Verdict } from './prove';
import { shorten } from './shorten';
import type { Work } from './work';

/** Reports the first verdict, then each shorter route. */
export function* solve(start: GameState, report: (verdict: Verdict) => void): Work<void> {
  const first = yield* prove(start);
  report(first);
  if (first.verdict !== 'beatable') return;
  yield* shorten(start, first, (route) => report({ verdict: 'beatable', ...route }));
}

export interface Solution {
  readonly result: Verdict;
  /** Search time to the first verdict, or all of it when there was none. */
  readonly verdictMs: number;
}

/** Solves within a time budget, by the caller's clock. */
export function solveWithin(start: GameState, budgetMs: number, now: () => number): Solution {
  const began = now();
  let solution: Solution | undefined;
  const work = solve(start, (result) => {
    solution = { result, verdictMs: solution?.verdictMs ?? now() - began };
  });
  while (!work.next().done && now() - began < budgetMs);
  return solution ?? { result: { verdict: 'unknown' }, verdictMs: now() - began };
}
