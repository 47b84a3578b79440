import { withoutZeroWidthSpaces } from '../level/draft';
import { LIMITS } from '../level/limits';
import { failure, type Failure } from '../level/problem';
import { withoutFences } from './fences';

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

/** The lines of a text without blank margins above and below, or a Markdown fence round it. */
export function contentLines(text: string, gadgets = false): Line[] {
  const all = withoutZeroWidthSpaces(text)
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((raw, index) => ({ raw, text: raw.normalize('NFKC'), number: index + 1 }));
  const lines = withoutFences(all, gadgets);
  const hasContent = (line: Line) => !isBlank(line);
  return lines.slice(lines.findIndex(hasContent), lines.findLastIndex(hasContent) + 1);
}
