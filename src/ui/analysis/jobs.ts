import { estimateDifficulty, type Difficulty } from '../../game/difficulty/difficulty';
import { playMoment } from '../../game/engine/engine';
import { playMoves } from '../../game/engine/replay';
import { startGame, type Carry } from '../../game/engine/start';
import { dailyMaze } from '../../game/generator/daily';
import { generate } from '../../game/generator/generate';
import type { Recipe } from '../../game/generator/recipe';
import { NONE } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import type { Result } from '../../game/level/problem';
import { prove, type Verdict } from '../../game/prover/prove';
import { shorten } from '../../game/prover/shorten';
import { limited, type Work } from '../../game/work';
import { describeProblem } from '../../messages/describe';
import { messages } from '../language/messages';

export interface Analysis {
  readonly verdict?: Verdict;
  readonly difficulty?: Difficulty;
  /** The share of the search that has been spent without a verdict. */
  readonly progress?: number;
}

/** Counts of work, not times, so that par and the medals are the same on every machine. */
const PROOF_WORK = 40_000_000;
const PROOF_WORK_PER_CELL = 3000;
const PAR_WORK = { least: 16_000_000, perCell: 6000, most: 60_000_000 };
const TIDYING_WORK = 1_000_000;
const PROGRESS_STEPS = 50;

function levelOf(draft: Draft) {
  const { level, problems } = validate(draft);
  if (!level) throw new Error(describeProblem(messages(), problems[0]));
  return level;
}

const proofWork = ({ cells }: Draft, effort: number) =>
  (PROOF_WORK + PROOF_WORK_PER_CELL * cells.length) * effort;

function* withProgress<T>(
  work: Work<T>,
  units: number,
  report: (share: number) => void,
): Work<T | undefined> {
  for (let part = 1; part <= PROGRESS_STEPS; part++) {
    const result = yield* limited(work, units / PROGRESS_STEPS);
    if (result !== undefined) return result;
    report(part / PROGRESS_STEPS);
  }
  return undefined;
}

/** Everything that the worker can be asked to do. Each job takes one input and reports as it goes. */
export const JOBS = {
  *analyse(
    { draft, effort }: { draft: Draft; effort: number },
    report: (update: Analysis) => void,
  ): Work<void> {
    const level = levelOf(draft);
    const start = startGame(level);
    const verdict = yield* withProgress(prove(start), proofWork(draft, effort), (progress) =>
      report({ progress }),
    );
    report({ verdict: verdict ?? { verdict: 'unknown' } });
    if (verdict?.verdict === 'impossible') return;
    report({ difficulty: yield* estimateDifficulty(level) });
    if (verdict?.verdict !== 'beatable') return;
    const parWork = Math.min(
      PAR_WORK.most,
      Math.max(PAR_WORK.least, PAR_WORK.perCell * draft.cells.length),
    );
    yield* limited(
      shorten(start, verdict, (route) => report({ verdict: { verdict: 'beatable', ...route } })),
      parWork,
    );
  },

  /** A verdict. From the middle of a run its route will be played, so that is shortened a little. */
  *decide(
    from: { draft: Draft; carry?: Carry; moves?: string; deaths?: number },
    report: (verdict: Verdict) => void,
  ): Work<void> {
    const state = playMoves(startGame(levelOf(from.draft), from.carry), from.moves ?? '');
    // A ghost may have made a catch since the player's last step.
    while (state.deaths < (from.deaths ?? 0)) playMoment(state, NONE);
    let verdict = (yield* limited(prove(state), proofWork(from.draft, 1))) ?? {
      verdict: 'unknown' as const,
    };
    if (verdict.verdict === 'beatable' && from.moves !== undefined) {
      yield* limited(
        shorten(state, verdict, (route) => (verdict = { verdict: 'beatable', ...route })),
        TIDYING_WORK,
      );
    }
    report(verdict);
  },

  *generate(recipe: Recipe, report: (made: Result<{ draft: Draft }>) => void): Work<void> {
    report(yield* generate(recipe));
  },

  *daily(date: string, report: (made: Result<{ draft: Draft }>) => void): Work<void> {
    report(yield* dailyMaze(date));
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobUpdate<Name extends JobName> = Parameters<Parameters<(typeof JOBS)[Name]>[1]>[0];

/** A request with no job cancels the one with its id. */
export interface Request {
  readonly id: number;
  readonly job?: { readonly name: JobName; readonly input: unknown };
}

/** A reply with no id is only a sign of life. */
export interface Reply {
  readonly id?: number;
  readonly update?: unknown;
  readonly end?: 'done' | 'failed';
}
