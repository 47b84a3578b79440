import { startGame } from '../game/engine/start';
import type { Point } from '../game/geometry';
import type { LevelMap } from '../game/level/levelMap';
import type { Verdict } from '../game/prover/prove';
import { withPlainWaits } from '../game/prover/route';
import { solveWithin } from '../game/prover/solve';
import { describeImpossible } from '../messages/describe';
import { game } from '../messages/en/game';
import { checkMaze, checkOptions, checkWhole } from './arguments';

export const DEFAULT_BUDGET_MS = 2000;
export const MOST_BUDGET_MS = 86_400_000;

const NO_ROUTE = { moves: null, timeMs: null, shortest: false, livesLost: null } as const;

type Unbeaten = typeof NO_ROUTE & {
  /** The moves of the best try. */
  readonly attempt?: string;
};

export type Solution = {
  /** Search time to the first verdict. */
  readonly verdictMs: number;
} & (
  | {
      readonly verdict: 'beatable';
      readonly moves: string;
      readonly timeMs: number;
      /** Whether it is proved that no route is shorter. */
      readonly shortest: boolean;
      readonly livesLost: number;
    }
  | (Unbeaten & {
      readonly verdict: 'impossible';
      readonly reason: string;
      readonly cells: readonly Point[];
    })
  | (Unbeaten & {
      readonly verdict: 'unknown';
      /** It is proved that no route wins without losing one. */
      readonly needsALife?: true;
    })
);

export interface SolveOptions {
  /** How long to search and shorten: 2000 by default. The proof always gets at least 1000. */
  readonly budgetMs?: number;
}

function asTyped(maze: LevelMap, verdict: Verdict): Verdict {
  const plain = (moves: string) => withPlainWaits(startGame(maze), moves);
  if (verdict.verdict === 'beatable') return { ...verdict, moves: plain(verdict.moves) };
  return verdict.attempt ? { ...verdict, attempt: plain(verdict.attempt) } : verdict;
}

/** What `mazemunch solve --json` prints. It blocks until it is done, or its budget is spent. */
export function solve(maze: LevelMap, options: SolveOptions = {}): Solution {
  checkMaze(maze);
  checkOptions(options, ['budgetMs']);
  const { budgetMs = DEFAULT_BUDGET_MS } = options;
  checkWhole('budgetMs', budgetMs, 0, MOST_BUDGET_MS);
  const found = solveWithin(startGame(maze), budgetMs, () => performance.now());
  const result = asTyped(maze, found.result);
  const verdictMs = Math.round(found.verdictMs * 10) / 10;
  if (result.verdict !== 'impossible') return { ...NO_ROUTE, ...result, verdictMs };
  return { ...NO_ROUTE, ...result, reason: describeImpossible({ game }, result), verdictMs };
}
