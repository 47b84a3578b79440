import { clamp } from '../../game/geometry';
import { changedRules, PRESETS, RULE_FIELDS, type Rules } from '../../game/level/rules';
import { stepsBy } from '../../game/run/steps';

// Rules are kept in milliseconds. These read and set them in the units that a designer thinks in.

const TIMINGS = ['playerStepMs', 'ghostStepMs', 'frightenedStepMs', 'frightMs'] as const;
type Duration = (typeof TIMINGS)[number] | 'timeLimitMs';

function fitted(name: Duration, ms: number): number {
  const field = RULE_FIELDS[name];
  return field.kind === 'number' ? clamp(Math.round(ms), field.min, field.max) : ms;
}

/** Arcade or Puzzle rules at their own speeds, with whatever else the designer has changed. */
export function withClock(rules: Rules, clock: Rules['clock']): Rules {
  const kept = changedRules(rules)
    .filter((name) => !TIMINGS.some((timing) => timing === name))
    .map((name) => [name, rules[name]] as const);
  const preset = clock === 'turns' ? PRESETS.puzzle : PRESETS.arcade;
  // The maze may have been drawn round its tunnels.
  const next = { ...preset, ...Object.fromEntries(kept), tunnels: rules.tunnels, clock };
  // So many steps become as many seconds, since their milliseconds would mean nothing.
  return withLimit({ ...next, timeLimitMs: 0 }, Math.ceil(limitOf(rules)));
}

/** Frightened ghosts stay as much slower than hunting ones as they were. */
function withGhostStep(rules: Rules, ghostStepMs: number): Rules {
  const frightenedStep = (like: Rules, stepMs: number) =>
    fitted('frightenedStepMs', (stepMs * like.frightenedStepMs) / like.ghostStepMs);
  // Measured from the preset where that fits, so that rounding does not build up along a drag.
  const preset = PRESETS[rules.preset];
  const isAsPreset = frightenedStep(preset, rules.ghostStepMs) === rules.frightenedStepMs;
  const frightenedStepMs = frightenedStep(isAsPreset ? preset : rules, ghostStepMs);
  return { ...rules, ghostStepMs, frightenedStepMs };
}

/** In cells a second. */
export const SPEEDS = { min: 1, max: 15, step: 0.5 } as const;
export const speedOf = (stepMs: number): number => 1000 / stepMs;

/** The notch nearest the preset's speed gives exactly that, so a slider can be put back. */
export function withSpeed(
  rules: Rules,
  name: 'playerStepMs' | 'ghostStepMs',
  speed: number,
): Rules {
  const usual = PRESETS[rules.preset][name];
  const isUsual = Math.abs(speedOf(usual) - speed) < SPEEDS.step / 2;
  const stepMs = isUsual ? usual : fitted(name, 1000 / speed);
  return name === 'ghostStepMs' ? withGhostStep(rules, stepMs) : { ...rules, [name]: stepMs };
}

/** By turns: ghosts make so many moves for so many of the player's steps. */
export interface Pace {
  readonly moves: number;
  readonly steps: number;
}

export const PACES: readonly Pace[] = [
  { moves: 1, steps: 3 },
  { moves: 1, steps: 2 },
  { moves: 2, steps: 3 },
  { moves: 1, steps: 1 },
  { moves: 2, steps: 1 },
  { moves: 3, steps: 1 },
];

export const hasPace = (rules: Rules, { moves, steps }: Pace): boolean =>
  rules.ghostStepMs * moves === rules.playerStepMs * steps;

export function nearestPace({ playerStepMs, ghostStepMs }: Rules): Pace {
  const gap = ({ moves, steps }: Pace) =>
    Math.abs(Math.log((ghostStepMs * moves) / (playerStepMs * steps)));
  return PACES.reduce((best, pace) => (gap(pace) < gap(best) ? pace : best));
}

/** A pace must be exact, so a player's step that cannot be divided so gives way to the puzzle's. */
export function withPace(rules: Rules, pace: Pace): Rules {
  const ghostStep = (rules.playerStepMs * pace.steps) / pace.moves;
  if (fitted('ghostStepMs', ghostStep) === ghostStep) return withGhostStep(rules, ghostStep);
  const { playerStepMs } = PRESETS.puzzle;
  const frightMs = fitted('frightMs', (rules.frightMs * playerStepMs) / rules.playerStepMs);
  return withPace(withLimit({ ...rules, playerStepMs, frightMs }, limitOf(rules)), pace);
}

/** In steps by turns, where the first comes at 0 ms, and otherwise in seconds. 0 is no limit. */
export function limitOf(rules: Rules): number {
  const { clock, timeLimitMs } = rules;
  if (timeLimitMs === 0) return 0;
  return clock === 'turns' ? stepsBy(rules, timeLimitMs) : timeLimitMs / 1000;
}

export function withLimit(rules: Rules, limit: number): Rules {
  if (limit === limitOf(rules)) return rules;
  const ms = rules.clock === 'turns' ? (limit - 1) * rules.playerStepMs : limit * 1000;
  return { ...rules, timeLimitMs: limit === 0 ? 0 : Math.max(1, fitted('timeLimitMs', ms)) };
}

export const longestLimit = (rules: Rules): number => limitOf(withLimit(rules, Infinity));
