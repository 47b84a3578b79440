import { CERTAIN, type Coder } from './rangeCoder';

/** Weights are log-odds in 1/65536ths of a bit; priors are written in quarters of a bit. */
export const PRIOR_UNIT = 16_384;
/** A weight moves by the error in the chance, times this, over the weight's evidence. */
export const LEARNING = 4096;
const MAX_LOG_ODDS = 15 * 64;

/** The chance at each 1/64 of a bit of log-odds, from 0 up, built by whole-number steps. */
const CHANCES = (() => {
  let odds = CERTAIN;
  return Int32Array.from({ length: MAX_LOG_ODDS + 1 }, () => {
    const chance = Math.floor((odds * CERTAIN) / (odds + CERTAIN));
    odds = Math.floor((odds * 66_250) / CERTAIN); // times 2^(1/64)
    return Math.min(chance, CERTAIN - 2);
  });
})();

export interface Clue {
  /** How many cases it tells apart. */
  readonly cases: number;
  /** How much evidence it takes to move a weight, in sixteenths. */
  readonly stiffness: number;
  /** A starting weight for each case; zero where absent. */
  readonly priors?: readonly number[];
}

/**
 * Predicts a yes-or-no question from several clues by adding their weights, and learns from each
 * answer: online logistic regression in whole numbers.
 */
export class Predictor {
  private readonly coder: Coder;
  protected readonly offsets: Int32Array;
  private readonly weights: Int32Array;
  protected readonly evidence: Int32Array;

  constructor(coder: Coder, clues: readonly Clue[]) {
    let size = 0;
    this.coder = coder;
    this.offsets = Int32Array.from(clues, ({ cases }) => (size += cases) - cases);
    this.weights = new Int32Array(size);
    this.evidence = new Int32Array(size);
    clues.forEach(({ cases, stiffness, priors = [] }, clue) => {
      const offset = this.offsets[clue];
      this.evidence.fill(stiffness * 256, offset, offset + cases);
      this.weights.set(
        priors.map((prior) => prior * PRIOR_UNIT),
        offset,
      );
    });
  }

  /** Codes one answer, given the case that each clue is in. */
  code(cases: ArrayLike<number>, answer: boolean): boolean {
    const { offsets, weights, evidence } = this;
    let sum = 0;
    for (let clue = 0; clue < offsets.length; clue++) sum += weights[offsets[clue] + cases[clue]];
    const likelier = CHANCES[Math.min(Math.abs(sum) >> 10, MAX_LOG_ODDS)];
    const chance = sum < 0 ? CERTAIN - likelier : likelier;
    const bit = this.coder.bit(chance, answer ? 1 : 0);

    const surprise = (bit * CERTAIN - chance) * LEARNING;
    const doubt = (chance * (CERTAIN - chance)) >> 20;
    for (let clue = 0; clue < offsets.length; clue++) {
      const slot = offsets[clue] + cases[clue];
      evidence[slot] += doubt;
      weights[slot] += (surprise / evidence[slot]) | 0;
    }
    return bit === 1;
  }
}
