import { withoutZeroWidthSpaces } from '../level/draft';
import { LIMITS } from '../level/limits';
import { failure, type Failure } from '../level/problem';

export interface Line {
  /** As typed, for names. */
  readonly raw: string;
  /** With full-width characters and odd spaces made plain, for everything else. */
  readonly text: string;
  /** Counted from 1, for messages. */
  readonly number: number;
}

export const isBlank = (line: Line): boolean => line.text.trim() === '';

export function refuseLength(bytes: number): Failure | undefined {
  if (bytes <= LIMITS.textBytes) return undefined;
  return failure({ code: 'too-long' });
}

export function refuseText(text: string): Failure | undefined {
  return refuseLength(text.length) ?? refuseLength(new TextEncoder().encode(text).length);
}

const isTildes = (line: Line | undefined) => /^\s*~{3,}[\w-]*\s*$/.test(line?.text ?? '');

/** Under a `rules` line, tildes are a row of ice unless they open or close the whole maze. */
function withoutTildeFence(lines: readonly Line[], gadgets: boolean): Line[] {
  const rulesAt = lines.findIndex((line) => /^\s*rules\s*:/i.test(line.text));
  const above = rulesAt < 0 ? (gadgets ? [] : lines) : lines.slice(0, rulesAt);
  const below = lines.slice(above.length);
  const rows = below.filter((line) => !isBlank(line) && !line.text.includes(':'));
  const [first, last] = [rows.at(0), rows.at(-1)];
  const widest = rows.reduce((most, { text }) => Math.max(most, text.trim().length), 0);
  const closes = last !== undefined && /^\s*~{3,}\s*$/.test(last.text);
  const wrapsRows = closes && first !== last && isTildes(first) && last.text.trim().length < widest;
  const fence = above.some(isTildes) && closes ? [last] : wrapsRows ? [first, last] : [];
  return [
    ...above.filter((line) => !isTildes(line)),
    ...below.filter((line) => !fence.includes(line)),
  ];
}

/** The lines of a text without blank margins above and below, or a Markdown fence round it. */
export function contentLines(text: string, gadgets = false): Line[] {
  const all = withoutZeroWidthSpaces(text)
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((raw, index) => ({ raw, text: raw.normalize('NFKC'), number: index + 1 }));
  const lines = withoutTildeFence(
    all.filter((line) => !/^\s*`{3,}[\w-]*\s*$/.test(line.text)),
    gadgets,
  );
  const hasContent = (line: Line) => !isBlank(line);
  return lines.slice(lines.findIndex(hasContent), lines.findLastIndex(hasContent) + 1);
}
