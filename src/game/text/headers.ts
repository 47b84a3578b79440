import { cleanName, COLOURS, type Draft } from '../level/draft';
import type { Grid } from '../level/grid';
import { failure, notice, type Problem, type Result } from '../level/problem';
import { refuseName } from '../level/refusals';
import { allowedIn, parseRule, PRESET_NAMES, PRESETS, RULE_NAMES } from '../level/rules';
import type { Line } from './lines';

const WORDED = ['name', 'author', 'note', 'winNote'] as const;
const KEYS = [...WORDED, 'colour', 'rules', ...RULE_NAMES] as const;
type Key = (typeof KEYS)[number];

const typedKey = (line: Line) => /^\s*([a-z][\w-]{0,30})\s*:/i.exec(line.text)?.[1];
const fold = (key: string) =>
  key
    .toLowerCase()
    .replace(/[_-]/g, '')
    .replace(/^color$/, 'colour');
const keyOfLine = (line: Line) => KEYS.find((known) => fold(known) === fold(typedKey(line) ?? ''));
const valueOf = (text: string) => cleanName(text.slice(text.search(/[:：﹕︓]/) + 1));

export const isHeader = (line: Line): boolean => typedKey(line) !== undefined;

/** These are everyday words, so "Notes: one" and "Clock: tower" are titles and not slips. */
const EVERYDAY_KEYS: readonly Key[] = ['note', 'winNote', 'colour', 'clock', 'timeLimitMs'];

const isLowerCase = (line: Line) => /^\s*[a-z]/.test(line.text);

/** Whether a first line is a known setting or a near miss, and no title such as "Level: one". */
export function resemblesSetting(line: Line, next: Line): boolean {
  const key = keyOfLine(line);
  if (key === 'note' || key === 'winNote') return isLowerCase(line) || isHeader(next);
  if (key && EVERYDAY_KEYS.includes(key)) return readHeaders([line]).ok;
  const typed = fold(typedKey(line) ?? '');
  const letters = (word: string) => word.split('').sort().join('');
  return KEYS.filter((known) => !EVERYDAY_KEYS.includes(known))
    .map(fold)
    .some(
      (known) =>
        known.startsWith(typed.slice(0, 4).padEnd(3, '?')) || letters(known) === letters(typed),
    );
}

/** For a title that reads like a setting, as "hint: go left" does and "Level: one" does not. */
export function titleNotices(title: Line, isName: boolean): Problem[] {
  const typed = typedKey(title);
  if (typed === undefined || !isLowerCase(title)) return [];
  const assumed = (word: string) =>
    notice({ code: 'title-assumed', line: title.number, word, isName });
  const read = readHeaders([title]);
  if (read.ok || read.problem.code !== 'bad-rule') return [assumed(typed)];
  return [notice(read.problem), assumed(cleanName(title.raw))];
}

export interface Headers {
  readonly fields: Omit<Draft, keyof Grid>;
  /** Whether gadgets' characters count, as they do under a `rules` line. */
  readonly namesRules: boolean;
  /** Whether the file settles tunnels itself, by naming them or a preset. */
  readonly statesTunnels: boolean;
}

export function readHeaders(lines: readonly Line[]): Result<Headers> {
  const values = new Map<Key, { text: string; line: Line }>();

  for (const line of lines) {
    const typed = typedKey(line) ?? '';
    const key = keyOfLine(line);
    if (!key)
      return failure({ code: 'unknown-setting', line: line.number, word: typed, settings: KEYS });
    const text = valueOf(WORDED.some((worded) => worded === key) ? line.raw : line.text);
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

  const coloured = values.get('colour');
  const colour = COLOURS.find((known) => known === (coloured?.text.toLowerCase() ?? COLOURS[0]));
  if (!colour) {
    const line = coloured?.line.number ?? 0;
    return failure({ code: 'bad-rule', line, setting: 'colour', allowed: { words: COLOURS } });
  }

  const [name, author, note, winNote] = WORDED.map((key) => values.get(key)?.text ?? '');
  const fields = { name, author, note, winNote, colour, rules };
  const namesRules = values.has('rules');
  const tooLong = WORDED.map((key) => refuseName(key, fields[key])).find(Boolean);
  return (
    tooLong ?? { ok: true, fields, namesRules, statesTunnels: namesRules || values.has('tunnels') }
  );
}
