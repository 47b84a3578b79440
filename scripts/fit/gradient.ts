import { LEARNING, Predictor, PRIOR_UNIT, type Clue } from '../../src/game/link/predictor';
import { CERTAIN } from '../../src/game/link/rangeCoder';

/** One question as it was asked throughout one maze, with each clue's case at each asking. */
export type Answers = { cases: Int32Array; answer: boolean }[];

/** The link's own predictor, which can also say how its priors bear on the length of the code. */
export class TracedPredictor extends Predictor {
  private readonly chances: number[];

  constructor(clues: readonly Clue[]) {
    const chances: number[] = [];
    const bit = (chance: number, answer: number) => {
      chances.push(chance / CERTAIN);
      return answer;
    };
    super({ bit }, clues);
    this.chances = chances;
  }

  /**
   * Codes a maze's answers, and gives the bits that one more unit of each prior would add, clue
   * after clue. What learning would have made up for is taken off by going back over the answers.
   * The learning rates are taken as given, though they too depend a little on the priors.
   */
  gradient(answers: Answers): Float64Array {
    const { offsets, evidence, chances } = this;
    const count = offsets.length;
    const rates = new Float32Array(answers.length * count);
    answers.forEach(({ cases, answer }, at) => {
      this.code(cases, answer);
      for (let clue = 0; clue < count; clue++)
        rates[at * count + clue] = LEARNING / evidence[offsets[clue] + cases[clue]];
    });

    const slopes = new Float64Array(evidence.length);
    for (let at = answers.length - 1; at >= 0; at--) {
      const { cases, answer } = answers[at];
      const chance = chances[at];
      let later = 0;
      for (let clue = 0; clue < count; clue++)
        later += rates[at * count + clue] * slopes[offsets[clue] + cases[clue]];
      const slope = chance - +answer - Math.LN2 * chance * (1 - chance) * later;
      for (let clue = 0; clue < count; clue++) slopes[offsets[clue] + cases[clue]] += slope;
    }
    return slopes.map((slope) => (slope * PRIOR_UNIT) / CERTAIN);
  }
}
