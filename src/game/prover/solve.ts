import { step } from '../engine/engine';
import { keyOfMove } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import type { Work } from '../work';
import { judge } from './judge';
import { findPar, type ParWork } from './par';
import type { Verdict, Win } from './prove';

/** Reports each shorter win. Of one that loses lives, only the last life is shortened. */
export function* shortenWin(
  start: GameState,
  win: Win,
  report: (shorter: Win) => void,
  work?: ParWork,
): Work<void> {
  const from = copyState(start);
  let kept = 0;
  while (from.deaths - start.deaths < win.livesLost) step(from, keyOfMove(win.moves[kept++]));
  if (from.status === 'won') return;
  yield* findPar(
    from,
    { ...win, moves: win.moves.slice(kept) },
    ({ moves, timeMs, shortest }) =>
      report({
        ...win,
        moves: win.moves.slice(0, kept) + moves,
        timeMs,
        shortest: shortest && kept === 0,
      }),
    work,
  );
}

/** Reports the first verdict, then each shorter route. `shareSpent` is as for `judge`. */
export function* solve(
  start: GameState,
  report: (verdict: Verdict) => void,
  shareSpent: (work: number) => number = () => 0,
): Work<void> {
  const first = yield* judge(start, shareSpent);
  report(first);
  if (first.verdict === 'beatable') yield* shortenWin(start, first, report);
}

export interface Solution {
  readonly result: Verdict;
  /** Search time to the first verdict. */
  readonly verdictMs: number;
}

/** A verdict matters more than par, so a small budget does not cut the proof short of this. */
const LEAST_PROOF_MS = 1000;

/** Solves within a time budget, by the caller's clock. */
export function solveWithin(start: GameState, budgetMs: number, now: () => number): Solution {
  const began = now();
  let solution: Solution | undefined;
  const work = solve(
    start,
    (result) => (solution = { result, verdictMs: solution?.verdictMs ?? now() - began }),
    () => (now() - began) / Math.max(budgetMs, LEAST_PROOF_MS),
  );
  for (;;) {
    const { done } = work.next();
    if (solution && (done || now() - began >= budgetMs)) return solution;
  }
}
