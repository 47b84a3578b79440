import type { Point } from '../../game/geometry';
import {
  clockOf,
  codePointOf,
  formatsFor,
  isPrintable,
  minutesAndSeconds,
} from '../grammar/formats';

export const { number, allOf, oneOf } = formatsFor('en-GB');

let plurals: Intl.PluralRules | undefined;

export const plural = (count: number, one: string, other: string): string =>
  (plurals ??= new Intl.PluralRules('en-GB')).select(count) === 'one' ? one : other;

export const counted = (count: number, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, one, other)}`;

export const place = ([x, y]: Point): string => `row ${y + 1}, column ${x + 1}`;

export const places = (cells: readonly Point[]): string =>
  `(${plural(cells.length, 'at', 'the first at')} ${place(cells[0])})`;

/** As "8.4 s" or "1:05.2". */
export function time(ms: number): string {
  const { minutes, seconds } = clockOf(ms);
  return minutes === 0 ? `${seconds}\u00a0s` : `${minutes}:${seconds.padStart(4, '0')}`;
}

export function character(char: string): string {
  if (char === '\t') return '(a tab)';
  if (char === '\ufffd') return '(from an old encoding: save the file as UTF-8)';
  return isPrintable(char) ? `"${char}"` : codePointOf(char);
}

/** Without the tenths, where it has none. */
export function roundTime(ms: number): string {
  if (ms % 1000 !== 0) return time(ms);
  return ms < 60_000 ? `${ms / 1000}\u00a0s` : minutesAndSeconds(ms / 1000);
}
