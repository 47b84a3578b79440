/**
 * Finds a link in whatever chat apps, mail and trackers have made of it. Every pattern here takes
 * time in proportion to the text.
 */
import { Tile } from '../level/tiles';
import { readLevelText } from '../text/read';
import { isLibraryFile } from './libraryFile';
import { sealedStart } from './seal';
import { textPayloadOf } from './textLink';

export const TEXT_MARK = /(?:#|%(?:25)*23)text(?:=|%(?:25)*3D)/i;
const NAME_LINE = /^[^\S\r\n]*(?:name|author|hint)[^\S\r\n]*[:：].*/gim;
const NOTE_LINE = /^[^\S\r\n]*(?:win[_-]?)?note[^\S\r\n]*[:：].*/gim;
export const LEVEL_LINE = /^[^\S\r\n]*(?:rules[^\S\r\n]*:|#{3,}\s*$)/im;
/** What wrapping and quoting put into a line: white space, quote marks and invisible breaks. */
export const BREAKS = /<w?br ?\/?>|[\s>|\\+\u00ad\u200b-\u200f\u2060]+/g;
/** The second spelling is Proofpoint's. */
const AFTER_CODE_MARK = /(?<=m=|-23m-3D)[0-9A-Za-z-]+/g;

/** Blanks the lines of level text that may say anything, and leaves the rest where it was. */
function withoutNames(text: string): string {
  const blank = (line: string) => ' '.repeat(line.length);
  // A letter may well say "Note: try this", but a maze's writer puts `note:` in lower case.
  const isLevel = LEVEL_LINE.test(text);
  return text
    .replace(NAME_LINE, blank)
    .replace(NOTE_LINE, (line) => (isLevel || /^\s*[a-z]/.test(line) ? blank(line) : line));
}

/** Undoes any number of rounds of percent-encoding. A byte beyond ASCII is no part of a code. */
const unescaped = (text: string) =>
  text.replace(/%(?:25)*([0-9A-F]{2})/gi, (_, hex: string) => {
    const byte = parseInt(hex, 16);
    return byte < 0x80 ? String.fromCharCode(byte) : ' ';
  });

/** Breaks go twice: one may split an escape, and an escape may hide one. */
export const unwrapped = (text: string) => unescaped(text.replace(BREAKS, '')).replace(BREAKS, '');

function firstSealed(candidates: Iterable<RegExpMatchArray>): string | undefined {
  for (const [digits] of candidates) {
    const code = sealedStart(digits.replaceAll('-', ''));
    if (code) return code;
  }
  return undefined;
}

/** With no checksum to go by, `#m=` could be three cells of a grid in somebody else's symbols. */
function damagedCodeIn(text: string, joined: string): string | undefined {
  const code = /#m=([0-9A-Za-z]*)/.exec(joined)?.[1];
  if (code === undefined) return undefined;
  const isLink = /^\d\w{7}/.test(code) || joined.includes('://') || !/[\r\n]/.test(text.trim());
  return isLink ? code : undefined;
}

/** A maze's title may cite a link. */
function isWholeMaze(text: string): boolean {
  const hasTitle = /^\S+ .*[\r\n]/.test(text.trim());
  const read = hasTitle ? readLevelText(text) : undefined;
  return read?.ok === true && read.draft.cells.includes(Tile.player);
}

/** The fragment, `#m=...` or `#text=...`, that the first link in a text had when it was sent. */
export function fragmentOf(text: string): string | undefined {
  if (isLibraryFile(text)) return undefined;
  const message = withoutNames(text);
  const textMark = TEXT_MARK.exec(message);
  const before = message.slice(0, textMark?.index);
  const joined = unwrapped(before);
  const code = firstSealed(joined.matchAll(AFTER_CODE_MARK));
  let fragment: string | undefined;
  if (code) fragment = `#m=${code}`;
  else if (textMark) {
    const rest = text.slice(textMark.index + textMark[0].length);
    fragment = `#text=${textPayloadOf(rest, /\s/.test(before.trimStart()))}`;
  } else {
    const damaged = damagedCodeIn(message, joined);
    if (damaged !== undefined) fragment = `#m=${damaged}`;
  }
  return fragment && !isWholeMaze(text) ? fragment : undefined;
}

/** A code with no link round it: wrapped, or a word of a message, or alone and damaged. */
export function bareCodeIn(text: string): string | undefined {
  const message = withoutNames(text);
  const fromFirst = message.slice(Math.max(0, message.search(/\b\d\w{7}/)));
  return (
    // Every code of the first version starts with a 1 or a 2.
    firstSealed(message.matchAll(/(?<![0-9A-Za-z])[12][0-9A-Za-z]{5,}/g)) ??
    firstSealed(unwrapped(fromFirst).matchAll(/^[0-9A-Za-z]+/g)) ??
    /^(?:m=)?(\d[0-9A-Za-z]{5,})[^\w\s#*-]*$/.exec(text.trim())?.[1]
  );
}
