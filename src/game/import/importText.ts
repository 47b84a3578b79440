import type { Draft } from '../level/draft';
import { failure, type Failure } from '../level/problem';
import { Tile, tileOfChar } from '../level/tiles';
import { bareCodeIn } from '../link/findLink';
import { isLibraryFile } from '../link/libraryFile';
import { readingFragment, type Opened } from '../link/link';
import { openReading } from '../link/textLink';
import { contentLines, isBlank, refuseText, type Line } from '../text/lines';
import { readLevelText, type ReadOptions } from '../text/read';
import { finish, type Work } from '../work';
import { BERKELEY, looksBerkeley } from './berkeley';
import { isBinary } from './decode';
import { searchText } from './findGrids';
import { importingPlain, readKnownAlphabet } from './importPlain';
import { readCopiedCode } from './readers/sourceCopy';
import type { FoundGrid } from './survey';

/** A failure with `grids` holds one or more that a legend could make sense of. */
export type Imported =
  ({ readonly ok: true } & Opened) | (Failure & { readonly grids?: readonly FoundGrid[] });

const SAMPLE_LENGTH = 10_000;
const NEEDS_LEGEND = failure({ code: 'unknown-character' });
const NOT_A_MAZE = failure({ code: 'not-a-maze' });

/** Reads a link, a bare code, or a maze in any known alphabet. */
export function* importing(text: string, options: ReadOptions = {}): Work<Imported> {
  if (isLibraryFile(text)) return failure({ code: 'bad-library', fault: 'misplaced' });
  const plain = yield* importingPlain(text, options);
  if (plain) return plain;
  if (isBinary(text)) return NOT_A_MAZE;
  const read = refuseText(text) ?? readMaze(text, options);
  const code = read.ok ? undefined : bareCodeIn(text);
  return code ? yield* readingFragment(`#m=${code}`) : read;
}

export const importText = (text: string, options?: ReadOptions): Imported =>
  finish(importing(text, options));

function readMaze(text: string, { gadgets }: ReadOptions): Imported {
  const copied = readCopiedCode(text);
  if (copied) return openReading(copied);
  const filled = contentLines(text, gadgets).filter((line) => !isBlank(line));
  const read = readKnownAlphabet(text, { gadgets });
  if (read.ok) return (gadgets ? undefined : severalMazes(text, read.draft)) ?? openReading(read);

  const { grids, refusal } = searchText(text);
  const { code: cause } = read.problem;
  if (cause === 'unknown-character' && isGadgetMaze(text)) {
    const problem = { ...read.problem, needsRulesLine: true };
    return { ok: false, problem, ...(grids.length > 0 && { grids }) };
  }
  if (refusal) return refusal;
  if (grids.length > 0) {
    // Only in one block of characters do a row and a column mean what level text means by them.
    const isPlain = grids.length === 1 && grids[0].lines?.layout === 'characters';
    if (isPlain && cause === 'unknown-character') return { ...read, grids };
    if (!isPlain || !isOurs(grids[0], filled)) return { ...NEEDS_LEGEND, grids };
    return read;
  }
  if (cause === 'too-big' && !isMostlyTiles(text)) return NOT_A_MAZE;
  const hasMazeRow = filled.some((line) => /[#%.]{3}|[#%].*[#%]|P\.|^\s*rules\s*:/.test(line.text));
  const unreadable = cause === 'unknown-character' || cause === 'unknown-setting';
  return unreadable && !hasMazeRow ? NOT_A_MAZE : read;
}

/** Level text forgives empty lines, which would run a file of mazes together into one. */
function severalMazes(text: string, { cells }: Draft): Imported | undefined {
  const players = cells.filter((tile) => tile === Tile.player).length;
  if (players < 2 || !contentLines(text).some(isBlank)) return undefined;
  const { grids } = searchText(text);
  const hasOnePlayer = ({ survey }: FoundGrid) =>
    survey.symbols.some(({ symbol, count }) => symbol === 'P' && count === 1);
  return grids.length === players && grids.every(hasOnePlayer)
    ? { ...NEEDS_LEGEND, grids }
    : undefined;
}

/** Whether a grid is level text, whose slip in a setting or size is better told than skipped. */
function isOurs({ survey }: FoundGrid, lines: readonly Line[]): boolean {
  const hasRules = lines.some(({ text }) => /^\s*rules\s*:/i.test(text));
  const alphabet = looksBerkeley(lines) ? BERKELEY.alphabet : tileOfChar;
  return hasRules || survey.symbols.every(({ symbol }) => alphabet(symbol) !== undefined);
}

/** Whether a `rules` line would make a maze of it. "Wake up" is spelt in tiles, but is no maze. */
function isGadgetMaze(text: string): boolean {
  const read = readLevelText(text, { gadgets: true });
  return read.ok && read.draft.cells.includes(Tile.player) && /#|P(?![a-z])/.test(text);
}

function isMostlyTiles(text: string): boolean {
  const marks = Array.from(text.slice(0, SAMPLE_LENGTH).replace(/\s/g, ''));
  return marks.filter((mark) => tileOfChar(mark) !== undefined).length * 2 >= marks.length;
}
