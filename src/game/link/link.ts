import type { Draft } from '../level/draft';
import { LIMITS } from '../level/limits';
import type { Problem, Result } from '../level/problem';
import { refuseLength } from '../text/lines';
import { readLevelText, type Reading } from '../text/read';
import { writeLevelText } from '../text/write';
import { DAMAGED, readCode, writeCode, type Shared } from './code';

export interface Opened {
  readonly shared: Shared;
  /** What the reader had to assume. */
  readonly notices: readonly Problem[];
}

export const openReading = (read: Result<Reading>): Result<Opened> =>
  read.ok ? { ok: true, shared: { kind: 'maze', draft: read.draft }, notices: read.notices } : read;

export const codeFragment = (shared: Shared): string => `#m=${writeCode(shared)}`;

export const textFragment = (draft: Draft): string =>
  `#text=${encodeURIComponent(writeLevelText(draft))}`;

/** The maze fragment of a link, from its `#` to the end, if the text is a link. */
export function fragmentOf(text: string): string | undefined {
  const at = text.search(/#(m|text)=/);
  const isLink =
    at >= 0 && !/[\r\n]/.test(text.trim().slice(0, at)) && !/^\s*(name|author)\s*:/i.test(text);
  // A code ends at a space, so that the rest of a message can follow it.
  return isLink
    ? text
        .slice(at)
        .trim()
        .replace(/^(#m=\S*)\s.*/s, '$1')
    : undefined;
}

export function readFragment(fragment: string): Result<Opened> {
  const payload = fragment.slice(fragment.indexOf('=') + 1);
  if (fragment.startsWith('#m=')) {
    // Chat apps glue on punctuation, which the browser may then percent-encode.
    const [, code, tail] = /^([0-9A-Za-z]*)(.*)$/s.exec(payload) ?? [];
    const read = /^(%[0-9A-F]{2}|[^0-9A-Z])*$/i.test(tail.slice(0, 200)) ? readCode(code) : DAMAGED;
    return read.ok ? { ...read, notices: [] } : read;
  }
  // Three characters of link make at least one byte of text.
  if (payload.length > 3 * LIMITS.textBytes) return refuseLength(payload.length) ?? DAMAGED;
  let text: string;
  try {
    text = decodeURIComponent(payload);
  } catch {
    return DAMAGED;
  }
  return openReading(readLevelText(text));
}
