import { parseRule, formatRule, type PresetName, type RuleName, type Rules } from '../level/rules';
import { codeFlag, codeNumber } from './fields';
import { CodeError, type Coder } from './rangeCoder';

/** The format's own field numbers. A new field goes at the end. */
const FIELDS: readonly (readonly [RuleName, words?: readonly string[]])[] = [
  ['tunnels', ['off', 'on']],
  ['ghostStepMs'],
  ['lives'],
  ['playerStepMs'],
  ['frightenedStepMs'],
  ['frightMs'],
  ['turning', ['buffered', 'direct']],
  ['lineup', ['classic', 'arcade']],
  ['eaten', ['far', 'home']],
  ['scatter', ['off', 'on']],
  ['fruit', ['off', 'on']],
  ['seed'],
  ['timeLimitMs'],
  ['clock', ['live', 'turns']],
];

/** The format's own copy of the presets, so that no change of defaults can reach a link. */
const DEFAULTS: Readonly<Record<PresetName, readonly number[]>> = {
  classic: [0, 200, 1, 130, 400, 10_000, 0, 0, 0, 0, 0, 1, 0, 0],
  arcade: [1, 141, 3, 132, 211, 6000, 0, 1, 1, 1, 1, 1, 0, 0],
  terminal: [0, 500, 1, 500, 1000, 10_000, 1, 1, 0, 0, 0, 1, 0, 0],
  puzzle: [0, 150, 1, 150, 300, 1500, 0, 0, 0, 0, 0, 1, 0, 1],
};

/** A preset, and whether the maze goes on to its extras: a colour, notes and gadgets. */
const BASES: readonly (readonly [PresetName, hasExtras: boolean])[] = [
  ['classic', false],
  ['arcade', false],
  ['terminal', false],
  ['puzzle', true],
  ['classic', true],
  ['arcade', true],
  ['terminal', true],
];

/** A base, then each field that differs from it. */
export function codeRules(
  coder: Coder,
  rules: Rules,
  needsExtras: boolean,
): { rules: Rules; hasExtras: boolean } {
  const base = codeNumber(
    coder,
    0,
    BASES.findIndex(([name, extras]) => name === rules.preset && (extras || !needsExtras)),
  );
  if (base >= BASES.length) throw new CodeError('newer');
  const [preset, hasExtras] = BASES[base];
  const defaults = DEFAULTS[preset];
  const wanted = FIELDS.map(
    ([name, words]) => words?.indexOf(formatRule(rules[name])) ?? Number(rules[name]),
  );
  const values = [...defaults];

  for (let from = 0; ;) {
    const changed = wanted.findIndex((value, field) => field >= from && value !== defaults[field]);
    if (!codeFlag(coder, 4, changed >= 0)) break;
    const field = from + codeNumber(coder, 1, changed - from);
    if (field >= FIELDS.length) throw new CodeError('newer');
    values[field] = codeNumber(coder, FIELDS[field][1] ? 1 : 7, wanted[field]);
    from = field + 1;
  }

  let coded = { ...rules, preset };
  FIELDS.forEach(([name, words], field) => {
    const parsed = parseRule(name, words ? (words[values[field]] ?? '') : String(values[field]));
    if (parsed === undefined) throw new CodeError('newer');
    coded = { ...coded, [name]: parsed };
  });
  return { rules: coded, hasExtras };
}
