import type { Point } from '../../game/geometry';
import {
  clockOf,
  codePointOf,
  formatsFor,
  isPrintable,
  minutesAndSeconds,
} from '../grammar/formats';

export const { number, allOf, oneOf } = formatsFor('zh-Hant-TW');

/** In Taiwan a row is 列 and a column 欄, as in a spreadsheet. */
export const place = ([x, y]: Point): string => `第 ${y + 1} 列第 ${x + 1} 欄`;

export const places = (cells: readonly Point[]): string =>
  `（${cells.length > 1 ? '第一個' : ''}在${place(cells[0])}）`;

export function time(ms: number): string {
  const { minutes, seconds } = clockOf(ms);
  return minutes === 0 ? `${seconds}\u00a0秒` : `${minutes}:${seconds.padStart(4, '0')}`;
}

export function character(char: string): string {
  if (char === '\t') return '（定位字元）';
  if (char === '\ufffd') return '（來自舊式編碼，請將檔案存成 UTF-8）';
  return isPrintable(char) ? `「${char}」` : ` ${codePointOf(char)}`;
}

/** Without the tenths, where it has none. */
export function roundTime(ms: number): string {
  if (ms % 1000 !== 0) return time(ms);
  return ms < 60_000 ? `${ms / 1000}\u00a0秒` : minutesAndSeconds(ms / 1000);
}
