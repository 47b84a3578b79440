import { estimateDifficulty } from '../difficulty/difficulty';
import type { LevelMap } from '../level/levelMap';
import type { Route } from '../prover/route';
import type { Work } from '../work';
import type { Measure } from './suggestion';
import { quickProofWork, shortened, tryOut } from './trial';

/** +1 for harder, and -1 for easier. */
export type Sense = 1 | -1;

export interface Finding {
  readonly route: Route;
  readonly measure: Measure;
  /** How far it went the wanted way, where 1 is as far as a designer would want at one go. */
  readonly gain: number;
}

/** Compares variants with one maze. */
export interface Gauge {
  /** Undefined unless a variant is proved beatable, and clearly went the wanted way. */
  judge(variant: LevelMap): Work<Finding | undefined>;
  /** Lives that the bots lost on each cell. */
  readonly deaths?: Uint16Array;
}

/** A glance, then a check on a fresh seed, and a longer one on a third if that was close. */
const LOOKS = [
  { seed: 11, runs: 12 },
  { seed: 12, runs: 40 },
  { seed: 13, runs: 160 },
];
const LEAST_GAIN = 0.06;
const FULL_GAIN = 0.25;
const STANDARD_ERRORS = 2;

export function* botGauge(level: LevelMap, sense: Sense): Work<Gauge> {
  const first = yield* estimateDifficulty(level, LOOKS[0].seed, 2 * LOOKS[0].runs);
  const baselines = [first.hardness];

  function* look(variant: LevelMap, at: number) {
    const { seed, runs } = LOOKS[at];
    const before = (baselines[at] ??= (yield* estimateDifficulty(level, seed, runs)).hardness);
    const { hardness: after } = yield* estimateDifficulty(variant, seed, runs);
    // No mean of numbers from 0 to 1 varies more than this.
    const error = Math.sqrt((before * (1 - before) + after * (1 - after)) / runs);
    return { before, after, gain: sense * (after - before), error };
  }

  return {
    deaths: first.deaths,
    *judge(variant) {
      for (const at of LOOKS.keys()) {
        const { before, after, gain, error } = yield* look(variant, at);
        if (gain < LEAST_GAIN) break;
        // The glance chose this variant, so it cannot also vouch for it.
        if (at === 0 || gain < STANDARD_ERRORS * error) continue;
        const trial = yield* tryOut(variant, 4 * quickProofWork(variant));
        if (trial.outcome !== 'won') break;
        const measure = { code: 'hardness', before, after } as const;
        return { route: trial.route, measure, gain: gain / FULL_GAIN };
      }
      return undefined;
    },
  };
}

const PAR_EFFORT = 4;
const LEAST_STEPS = 2;
/** Routes that are not proved shortest differ by this much through luck alone. */
const LUCK = 0.08;
const FULL_RATIO = 1.5;

/** Undefined for a puzzle that is not proved beatable. */
export function* puzzleGauge(level: LevelMap, sense: Sense): Work<Gauge | undefined> {
  const work = quickProofWork(level);
  function* solve(maze: LevelMap, effort: number): Work<Route | undefined> {
    const trial = yield* tryOut(maze, work * effort);
    if (trial.outcome !== 'won') return undefined;
    return yield* shortened(maze, trial.route, work * effort);
  }
  const original = yield* solve(level, 10 * PAR_EFFORT);
  if (!original) return undefined;
  const before = original.moves.length;
  return {
    *judge(variant) {
      const route = yield* solve(variant, PAR_EFFORT);
      if (!route) return undefined;
      const after = route.moves.length;
      const least = LEAST_STEPS + (route.shortest && original.shortest ? 0 : LUCK * before);
      if (sense * (after - before) < least) return undefined;
      const gain = (sense * Math.log(after / before)) / Math.log(FULL_RATIO);
      return { route, measure: { code: 'steps', before, after }, gain };
    },
  };
}
