import type { Allowed } from './problem';
import { RULE_FIELDS, type RuleName, type RuleValue } from './rules';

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
