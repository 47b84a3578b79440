import { worded, type Opened } from '../../api/opening';
import { remark, type Remark } from '../../api/problems';
import type { FileContent } from '../../game/import/fileContent';
import { findGrids } from '../../game/import/findGrids';
import { importText, type Imported } from '../../game/import/importText';
import { readExactly, readWithGuess, readWithLegend, type Legend } from '../../game/import/legend';
import { findGrid, surveyGrid, type FoundGrid, type Trim } from '../../game/import/survey';
import { validate } from '../../game/level/levelMap';
import { errorsOf, failure } from '../../game/level/problem';
import { bareCodeIn } from '../../game/link/findLink';
import { fragmentOf } from '../../game/link/link';
import { openReading } from '../../game/link/textLink';
import { contentLines, refuseText } from '../../game/text/lines';
import { cli } from '../../messages/en/cli';
import { UsageError, wholeOption, type Options } from './command';
import {
  describeGuesses,
  guessesFor,
  parseLegend,
  readForeign,
  suggestLegend,
  trimmed,
} from './legendOption';

export interface Contents {
  /** One for each grid of a file, or one for all that a link holds. */
  readonly opened: readonly Opened[];
  /** What became of the options, such as what `--legend guess` took. */
  readonly remarks?: readonly Remark[];
}

/** Also says whether the grid was one that lines can be dropped from. */
type Trimmed = Contents & { readonly isTrimmed?: boolean };

const advised = (read: Imported): Opened =>
  worded(read, !read.ok && read.grids ? suggestLegend(read.grids) : undefined);

const canTrim = (grids: readonly FoundGrid[]): boolean => grids.length === 1 && !!grids[0].lines;

const importContent = (content: FileContent): Imported =>
  'text' in content
    ? importText(content.text)
    : { ...failure({ code: 'unknown-character' }), grids: content.grids };

function withLegend(grid: FoundGrid, legend: Legend, readWith = readWithLegend): Opened {
  const { read, assumed } = readForeign(grid, legend, readWith);
  const opened = worded(openReading(read));
  return opened.ok ? { ...opened, notices: [...opened.notices, ...assumed] } : opened;
}

function readGuessing(content: FileContent, trim: Partial<Trim>): Trimmed {
  const read = importContent(content);
  if (read.ok || !read.grids) return { opened: [advised(read)] };
  const grids = read.grids.length > 1 ? read.grids : [trimmed(read.grids[0], trim)];
  const guesses = guessesFor(grids);
  const opened: Opened[] = [];
  for (const { group, legend } of guesses)
    for (const at of group) opened[at] = withLegend(grids[at], legend, readWithGuess);
  const message = cli.legend.took(describeGuesses(guesses));
  return {
    opened,
    remarks: [remark('notice', 'legend-guessed', message)],
    isTrimmed: canTrim(grids),
  };
}

function isPlayableAsTyped(grid: FoundGrid, legend: Legend): boolean {
  const { read } = readForeign(grid, legend, readExactly);
  return read.ok && errorsOf(validate(read.draft).problems).length === 0;
}

function readTold(content: FileContent, legend: Legend, trim: Trim): Trimmed {
  if ('grids' in content) return { opened: content.grids.map((grid) => withLegend(grid, legend)) };
  const { text } = content;
  const linked = (fragmentOf(text) ?? bareCodeIn(text)) ? importText(text) : undefined;
  if (linked?.ok || refuseText(text)) return { opened: [advised(linked ?? importText(text))] };

  // A legend that makes a playable maze of the file's very lines is meant for those.
  const lines = findGrid(contentLines(text, legend.has('~')));
  const whole = lines && { survey: surveyGrid(lines, trim) };
  if (whole && isPlayableAsTyped(whole, legend))
    return { opened: [withLegend(whole, legend)], isTrimmed: true };

  const grids = findGrids(text);
  const found = grids.map((grid) =>
    withLegend(grids.length > 1 ? grid : trimmed(grid, trim), legend),
  );
  const isSkipping = trim.top + trim.bottom > 0;
  if (!isSkipping && found.some(({ ok }) => ok)) return { opened: found };
  const plain = whole && withLegend(whole, legend);
  if (plain && (plain.ok || found.length === 0)) return { opened: [plain], isTrimmed: true };
  const opened = found.length > 0 ? found : [advised(importText(text))];
  return { opened, isTrimmed: canTrim(grids) };
}

const NOT_SKIPPED = remark('notice', 'not-skipped', cli.legend.notSkipped);

/** Reads what a file holds in the way that `--legend`, `--skip-top` and `--skip-bottom` ask. */
export function contentReader(options: Options): (content: FileContent) => Contents {
  const top = wholeOption(options, 'skip-top', 0, 9999);
  const bottom = wholeOption(options, 'skip-bottom', 0, 9999);
  if (typeof options.legend !== 'string') {
    if (top + bottom > 0) throw new UsageError(cli.legend.neededToSkip);
    return (content) => ({ opened: [advised(importContent(content))] });
  }
  const owningUp = ({ opened, remarks = [], isTrimmed }: Trimmed): Contents => ({
    opened,
    remarks: isTrimmed || top + bottom === 0 ? remarks : [...remarks, NOT_SKIPPED],
  });
  if (options.legend === 'guess') {
    const given = {
      ...('skip-top' in options && { top }),
      ...('skip-bottom' in options && { bottom }),
    };
    return (content) => owningUp(readGuessing(content, given));
  }
  const legend = parseLegend(options.legend);
  return (content) => owningUp(readTold(content, legend, { top, bottom }));
}
