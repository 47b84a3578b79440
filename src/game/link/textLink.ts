/** A `#text=` link has no checksum, so its end is found by its shape and by whether it reads. */
import { LIMITS } from '../level/limits';
import { failure, type Result } from '../level/problem';
import { isGadget } from '../level/tiles';
import { refuseLength } from '../text/lines';
import { readLevelText, type Reading } from '../text/read';
import type { Opened } from './link';

const DAMAGED = failure({ code: 'damaged-link' });
const MOST_REDIRECTS = 3;
const TRACKER = /[?&][\w-]+=/;
const NEVER_A_TILE = /[)\]"'”’,;?。]|%22|%E2%80/i;
const MAYBE_A_TILE = /[<>!]|%3E/gi;
const CLOSING_PUNCTUATION = new RegExp(`${NEVER_A_TILE.source}|${MAYBE_A_TILE.source}`, 'i');
const MOST_CUTS = 6;

function decoded(payload: string): string | undefined {
  try {
    return decodeURIComponent(payload);
  } catch {
    return undefined;
  }
}

export const openReading = (read: Result<Reading>): Result<Opened> =>
  read.ok ? { ok: true, shared: { kind: 'maze', draft: read.draft }, notices: read.notices } : read;

export function readTextPayload(payload: string): Result<Reading> {
  // Three characters of link make at least one byte of text.
  if (payload.length > 3 * LIMITS.textBytes) return refuseLength(payload.length) ?? DAMAGED;
  const text = decoded(payload);
  return text === undefined ? DAMAGED : readLevelText(text);
}

/** Joins the lines that an encoded link was wrapped over, and drops those after it. */
function unwrap(rest: string): string {
  const [first, ...others] = rest.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const pieces = [first];
  for (const line of others) {
    const piece = line.replace(/^[\s>]+/, '');
    const [word] = piece.split(/\s/, 1);
    const last = pieces.slice(-2).join('');
    const isEncoded = /%[0-9A-F]{2}/i.test(word) && !word.includes('://');
    const endsRow = /^[-.*#_%0-9A-GPKUWZv~!]+$/.test(word) && !/%0A$/i.test(last);
    if (/\s/.test(last) || !(isEncoded || endsRow)) break;
    pieces.push(piece);
  }
  return pieces.join('');
}

/** Cuts the last row where `end` is found. A name may hold anything, but rows come after a name. */
function cutLastRow(payload: string, end: RegExp): string {
  const last = payload.split(/%0A|\n/i).at(-1) ?? '';
  return payload.slice(0, payload.length - last.length) + last.split(end, 1)[0];
}

/** The payload, and then the same cut at each of its last few marks past `from`, longest first. */
function cutsOf(payload: string, from: number): string[] {
  const marks = Array.from(payload.slice(from).matchAll(MAYBE_A_TILE)).slice(-MOST_CUTS);
  return [payload, ...marks.map(({ index }) => payload.slice(0, from + index)).toReversed()];
}

/** Each redirect encodes the link once more, so that even its line ends and walls are hidden. */
function unredirected(payload: string): string {
  for (let round = 0; round < MOST_REDIRECTS; round++) {
    if (/%(0A|23)/i.test(payload) || !/%(25)+(0A|23)/i.test(payload)) break;
    payload = decoded(payload.split(/[&\s]/, 1)[0]) ?? payload;
  }
  return payload;
}

/** The link's own part of all that follows `#text=`. */
export function textPayloadOf(rest: string, inMessage: boolean): string {
  const isEncoded = /%(25)*(0A|23)/i.test(rest) || /^\S*%3A/i.test(rest);
  let whole = cutLastRow(unredirected(isEncoded ? unwrap(rest) : rest.trimEnd()), TRACKER);
  // A sentence's full stop would read as a last row with one pellet.
  if (inMessage) whole = whole.replace(/(%0A)\.(?:\s.*)?$/is, '$1');
  const word = whole.split(/\s/, 1)[0];
  const bare = cutLastRow(word, CLOSING_PUNCTUATION);
  if (bare === whole) return whole;
  // A link written by hand may hold plain spaces.
  const read = readTextPayload(whole);
  if (read.ok && !read.draft.cells.some(isGadget)) return whole;
  // `!`, `<` and `>` are gadgets as well as punctuation, so the last row ends where the others do.
  const ends = [whole, ...cutsOf(cutLastRow(word, NEVER_A_TILE), bare.length), bare];
  const readings = ends.map(readTextPayload);
  const even = readings.findIndex(
    (one) => one.ok && !one.notices.some(({ code }) => code === 'short-rows'),
  );
  if (even >= 0) return ends[even];
  const last = readings[ends.length - 1];
  const isPlain = last.ok && !last.draft.cells.some(isGadget);
  return isPlain ? bare : (ends.find((_, at) => readings[at].ok) ?? whole);
}
