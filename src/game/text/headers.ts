import { cleanName, refuseName } from '../level/draft';
import { failure, notice, type Problem, type Result } from '../level/problem';
import {
  allowedIn,
  parseRule,
  PRESET_NAMES,
  PRESETS,
  RULE_NAMES,
  type Rules,
} from '../level/rules';
import type { Line } from './lines';

const KEYS = ['name', 'author', 'rules', ...RULE_NAMES] as const;
type Key = (typeof KEYS)[number];

const typedKey = (line: Line) => /^\s*([a-z][\w-]{0,30})\s*:/i.exec(line.text)?.[1];
const fold = (key: string) => key.toLowerCase().replace(/[_-]/g, '');

export const isHeader = (line: Line): boolean => typedKey(line) !== undefined;

/** A known setting or a near miss, which must not pass for a title such as "Level: one". */
export function resemblesSetting(line: Line): boolean {
  const typed = fold(typedKey(line) ?? '');
  const letters = (word: string) => word.split('').sort().join('');
  return KEYS.map(fold).some(
    (key) => key.startsWith(typed.slice(0, 4).padEnd(3, '?')) || letters(key) === letters(typed),
  );
}

/** For a title that reads like a setting, as "hint: go left" does and "Level: one" does not. */
export function titleNotices(title: Line, isName: boolean): Problem[] {
  const typed = typedKey(title);
  if (typed === undefined || !/^[a-z]/.test(typed)) return [];
  return [notice({ code: 'title-assumed', line: title.number, word: typed, isName })];
}

export interface Headers {
  readonly name: string;
  readonly author: string;
  readonly rules: Rules;
  /** Whether the file settles tunnels itself, by naming them or a preset. */
  readonly statesTunnels: boolean;
}

export function readHeaders(lines: readonly Line[]): Result<Headers> {
  const values = new Map<Key, { text: string; line: Line }>();

  for (const line of lines) {
    const typed = typedKey(line) ?? '';
    const key = KEYS.find((known) => fold(known) === fold(typed));
    if (!key)
      return failure({ code: 'unknown-setting', line: line.number, word: typed, settings: KEYS });
    const source = key === 'name' || key === 'author' ? line.raw : line.text;
    const text = cleanName(source.slice(source.search(/[:：﹕︓]/) + 1));
    if ((values.get(key)?.text ?? text) !== text) {
      return failure({ code: 'repeated-setting', line: line.number, setting: key });
    }
    values.set(key, { text, line });
  }

  let rules = PRESETS.classic;
  const named = values.get('rules');
  if (named) {
    const preset = PRESET_NAMES.find((name) => name === named.text.toLowerCase());
    const allowed = { words: PRESET_NAMES };
    if (!preset)
      return failure({ code: 'bad-rule', line: named.line.number, setting: 'rules', allowed });
    rules = PRESETS[preset];
  }
  for (const name of RULE_NAMES) {
    const given = values.get(name);
    if (!given) continue;
    const parsed = parseRule(name, given.text);
    if (parsed === undefined)
      return failure({
        code: 'bad-rule',
        line: given.line.number,
        setting: name,
        allowed: allowedIn(name),
      });
    rules = { ...rules, [name]: parsed };
  }

  const name = values.get('name')?.text ?? '';
  const author = values.get('author')?.text ?? '';
  const statesTunnels = values.has('rules') || values.has('tunnels');
  const tooLong = refuseName('name', name) ?? refuseName('author', author);
  return tooLong ?? { ok: true, name, author, rules, statesTunnels };
}
