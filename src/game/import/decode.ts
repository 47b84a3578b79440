import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { LIMITS } from '../level/limits';

/** UTF-16 takes two bytes for each one of UTF-8, so a file past this is surely over the limit. */
export const MOST_FILE_BYTES = 2 * LIMITS.textBytes + 2;

export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');
