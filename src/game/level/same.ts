import type { Draft } from './draft';
import type { Grid } from './grid';
import { RULE_NAMES, type Rules } from './rules';

const sameRules = (a: Rules, b: Rules): boolean =>
  a.preset === b.preset && RULE_NAMES.every((name) => a[name] === b[name]);

export function sameGrid(a: Grid, b: Grid): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  if (a.cells === b.cells) return true;
  for (let cell = 0; cell < a.cells.length; cell++) {
    if (a.cells[cell] !== b.cells[cell]) return false;
  }
  return true;
}

export const sameDraft = (a: Draft, b: Draft): boolean =>
  (['name', 'author', 'colour', 'note', 'winNote'] as const).every(
    (field) => a[field] === b[field],
  ) &&
  sameRules(a.rules, b.rules) &&
  sameGrid(a, b);
