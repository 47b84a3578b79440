import type { GameState } from '../engine/state';
import type { Work } from '../work';
import { findPar } from './par';
import { prove, type Verdict } from './prove';

/** Reports the first verdict, then each shorter route. */
export function* solve(start: GameState, report: (verdict: Verdict) => void): Work<void> {
  const first = yield* prove(start);
  report(first);
  if (first.verdict !== 'beatable') return;
  yield* findPar(start, first, (route) => report({ verdict: 'beatable', ...route }));
}

export interface Solution {
  readonly result: Verdict;
  /** Search time to the first verdict, or all of it when there was none. */
  readonly verdictMs: number;
}

/** A verdict matters more than par, so a small budget does not cut the proof short of this. */
const LEAST_PROOF_MS = 1000;

/** Solves within a time budget, by the caller's clock. */
export function solveWithin(start: GameState, budgetMs: number, now: () => number): Solution {
  const began = now();
  let solution: Solution | undefined;
  const work = solve(start, (result) => {
    solution = { result, verdictMs: solution?.verdictMs ?? now() - began };
  });
  const allowedMs = () => (solution ? budgetMs : Math.max(budgetMs, LEAST_PROOF_MS));
  while (!work.next().done && now() - began < allowedMs());
  return solution ?? { result: { verdict: 'unknown' }, verdictMs: now() - began };
}
