import { drawLayout } from '../../src/game/generator/layout';
import { draftOf, type Draft } from '../../src/game/level/draft';
import { byQuestion, modelOf, type Model, type Priors } from '../../src/game/link/model';
import type { Clue } from '../../src/game/link/predictor';
import { PRIORS } from '../../src/game/link/priors';
import { writingCode } from '../../src/game/link/writeCode';
import { finish } from '../../src/game/work';
import { TracedPredictor, type Answers } from './gradient';

const ROUNDS = 40;
/** In the priors' unit, a quarter of a bit. */
const STEP = 3;
/** A prior costs half this many bits times its square, which keeps rare cases near zero. */
const PENALTY = 0.03;

const codeWith = (model: Model, draft: Draft) =>
  finish(writingCode({ kind: 'maze', draft }, model));

export const codeLength = (priors: Priors, draft: Draft) => codeWith(modelOf(priors), draft).length;

/** Everything that the link's coder asks about a maze. */
export function answersFor(draft: Draft) {
  const answers = byQuestion((): Answers => []);
  const listeners = byQuestion((question) => ({
    code(cases: ArrayLike<number>, answer: boolean) {
      answers[question].push({ cases: Int32Array.from(cases), answer });
      return answer;
    },
  }));
  codeWith(() => listeners, draft);
  return answers;
}

/** Gradient descent (AdaGrad) from zero. Only clues that have priors get new ones. */
function fitClues(clues: Record<string, Clue>, mazes: Answers[], rounds: number) {
  const size = Object.values(clues).reduce((sum, { cases }) => sum + cases, 0);
  const weights = new Float64Array(size);
  const squares = new Float64Array(size);
  const withPriors = (values: Float64Array) => {
    let end = 0;
    const entries = Object.entries(clues).map(([name, clue]): [string, Clue] => {
      const priors = Array.from(values.subarray(end, (end += clue.cases)));
      return [name, clue.priors ? { ...clue, priors } : clue];
    });
    return Object.fromEntries(entries);
  };
  for (let round = 0; round < rounds; round++) {
    const current = Object.values(withPriors(weights));
    const gradients = mazes.map((answers) => new TracedPredictor(current).gradient(answers));
    weights.forEach((weight, slot) => {
      const slope = gradients.reduce((sum, gradient) => sum + gradient[slot], PENALTY * weight);
      squares[slot] += slope * slope;
      if (slope !== 0) weights[slot] -= (STEP * slope) / Math.sqrt(squares[slot]);
    });
  }
  return withPriors(weights.map(Math.round));
}

/** Priors for the link's clues, at their present stiffness, that make these mazes' codes short. */
export function fitPriors(drafts: Draft[], rounds = ROUNDS): Priors {
  const answers = drafts.map(answersFor);
  return byQuestion((question) =>
    fitClues(
      PRIORS[question],
      answers.map((maze) => maze[question]),
      rounds,
    ),
  );
}

/** The mazes, their half turns and eight generated ones, since people share those too. */
export function trainingSet(drafts: Draft[]): Draft[] {
  const turned = drafts.map((draft) => ({ ...draft, cells: draft.cells.toReversed() }));
  const recipe = { width: 28, height: 31, ghosts: 4, house: true, tunnels: true };
  const generated = Array.from({ length: 8 }, (_, random) =>
    draftOf(drawLayout(recipe, { random })),
  );
  return [...drafts, ...turned, ...generated];
}
