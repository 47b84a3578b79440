import type { Allowed } from './problem';

export const PRESET_NAMES = ['classic', 'arcade', 'terminal', 'puzzle'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** Every field is spelt out; `preset` only says which ones count as changed. */
export interface Rules {
  readonly preset: PresetName;
  readonly playerStepMs: number;
  readonly ghostStepMs: number;
  readonly frightenedStepMs: number;
  readonly frightMs: number;
  readonly lives: number;
  readonly turning: 'buffered' | 'direct';
  readonly lineup: 'classic' | 'arcade';
  readonly eaten: 'far' | 'home';
  readonly tunnels: boolean;
  readonly scatter: boolean;
  readonly fruit: boolean;
  readonly seed: number;
  /** With `turns`, the game waits before each player step. */
  readonly clock: 'live' | 'turns';
  /** 0 for none. */
  readonly timeLimitMs: number;
}

export type RuleName = Exclude<keyof Rules, 'preset'>;
export type RuleValue = Rules[RuleName];

export type RuleField =
  | { readonly kind: 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'switch' };

export const RULE_FIELDS: Readonly<Record<RuleName, RuleField>> = {
  playerStepMs: { kind: 'number', min: 20, max: 5000 },
  ghostStepMs: { kind: 'number', min: 20, max: 5000 },
  frightenedStepMs: { kind: 'number', min: 20, max: 10_000 },
  frightMs: { kind: 'number', min: 0, max: 60_000 },
  lives: { kind: 'number', min: 1, max: 9 },
  turning: { kind: 'choice', options: ['buffered', 'direct'] },
  lineup: { kind: 'choice', options: ['classic', 'arcade'] },
  eaten: { kind: 'choice', options: ['far', 'home'] },
  tunnels: { kind: 'switch' },
  scatter: { kind: 'switch' },
  fruit: { kind: 'switch' },
  seed: { kind: 'number', min: 0, max: 0xffff_ffff },
  clock: { kind: 'choice', options: ['live', 'turns'] },
  timeLimitMs: { kind: 'number', min: 0, max: 3_600_000 },
};

export const RULE_NAMES = Object.keys(RULE_FIELDS) as readonly RuleName[];

const classic: Rules = {
  preset: 'classic',
  playerStepMs: 130,
  ghostStepMs: 200,
  frightenedStepMs: 400,
  frightMs: 10_000,
  lives: 1,
  turning: 'buffered',
  lineup: 'classic',
  eaten: 'far',
  tunnels: false,
  scatter: false,
  fruit: false,
  seed: 1,
  clock: 'live',
  timeLimitMs: 0,
};

/** Stored level text names its preset, so these values are part of the format. */
export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  classic,
  arcade: {
    ...classic,
    preset: 'arcade',
    playerStepMs: 132,
    ghostStepMs: 141,
    frightenedStepMs: 211,
    frightMs: 6000,
    lives: 3,
    lineup: 'arcade',
    eaten: 'home',
    tunnels: true,
    scatter: true,
    fruit: true,
  },
  terminal: {
    ...classic,
    preset: 'terminal',
    playerStepMs: 500,
    ghostStepMs: 500,
    frightenedStepMs: 1000,
    turning: 'direct',
    lineup: 'arcade',
  },
  puzzle: {
    ...classic,
    preset: 'puzzle',
    clock: 'turns',
    playerStepMs: 150,
    ghostStepMs: 150,
    frightenedStepMs: 300,
    frightMs: 1500,
  },
};

export const changedRules = (rules: Rules): RuleName[] =>
  RULE_NAMES.filter((name) => rules[name] !== PRESETS[rules.preset][name]);

export function formatRule(value: RuleValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return String(value);
}

/** Reads a field's value as a person typed it; undefined when it is not allowed. */
export function parseRule(name: RuleName, typed: string): RuleValue | undefined {
  const field = RULE_FIELDS[name];
  const word = typed.trim().toLowerCase();
  switch (field.kind) {
    case 'number': {
      const value = /^\d+$/.test(word) ? Number(word) : NaN;
      return value >= field.min && value <= field.max ? value : undefined;
    }
    case 'choice':
      return field.options.includes(word) ? (word as RuleValue) : undefined;
    case 'switch':
      if (['on', 'yes', 'true'].includes(word)) return true;
      return ['off', 'no', 'false'].includes(word) ? false : undefined;
  }
}

export function allowedIn(name: RuleName): Allowed {
  const field = RULE_FIELDS[name];
  if (field.kind === 'number') return { min: field.min, max: field.max };
  return { words: field.kind === 'choice' ? field.options : ['on', 'off'] };
}
