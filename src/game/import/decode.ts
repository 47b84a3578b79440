import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { LIMITS } from '../level/limits';

/** UTF-16 takes two bytes for each one of UTF-8, so a file past this is surely over the limit. */
export const MOST_FILE_BYTES = 2 * LIMITS.textBytes + 2;

export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');

/** Pictures, archives and programs are full of control characters; a text has a stray one at most. */
export function isBinary(text: string): boolean {
  const start = text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\s\u0085]/gu)?.length ?? 0;
  return controls > 2 && controls > start.length / 100;
}
