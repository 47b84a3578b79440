import { randomBelow, type Chance } from '../engine/random';

/** How well one bot plays. */
export interface Skill {
  /** It acts on where the ghosts were this long ago. */
  readonly reactionMs: number;
  /** It sees no ghost more rows plus columns away than this. */
  readonly sight: number;
  /** The chance in a thousand of missing a key, at the Classic pace. */
  readonly slips: number;
}

const CLASSIC_STEP_MS = 130;
const MOST_SLIPS = 400;

export const randomSkill = (chance: Chance): Skill => ({
  reactionMs: 120 + randomBelow(chance, 200),
  sight: 6 + randomBelow(chance, 6),
  slips: 10 + randomBelow(chance, 60),
});

/** A faster game brings more slips. */
export const missesKey = ({ slips }: Skill, playerStepMs: number, chance: Chance): boolean =>
  randomBelow(chance, 1000) < Math.min(MOST_SLIPS, (slips * CLASSIC_STEP_MS) / playerStepMs);

/** What practice tends towards, and the share of the way there that each try goes. */
const PRACTISED: Skill = { reactionMs: 110, sight: 12, slips: 8 };
const LEARNING_RATE = 0.2;

export function afterPractice(skill: Skill): Skill {
  const nearer = (part: keyof Skill) =>
    skill[part] + LEARNING_RATE * (PRACTISED[part] - skill[part]);
  return {
    reactionMs: nearer('reactionMs'),
    sight: Math.round(nearer('sight')),
    slips: nearer('slips'),
  };
}
