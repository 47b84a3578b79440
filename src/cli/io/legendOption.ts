import { groupByAlphabet, guessSharedLegend } from '../../game/import/alphabets';
import { nearestAlphabet, readWithLegend, type Legend } from '../../game/import/legend';
import { surveyGrid, type FoundGrid, type Survey, type Trim } from '../../game/import/survey';
import type { Result } from '../../game/level/problem';
import { anyTileOfChar, Tile, TILES, VISIBLE_FLOOR, type TileName } from '../../game/level/tiles';
import type { Reading } from '../../game/text/read';
import { cli } from '../../messages/en/cli';
import { UsageError } from './command';
import { remark, type Remark } from '../../api/problems';

/**
 * A symbol is one character, a JSON string, or a word. One space after a comma is only spacing,
 * unless the pair would have no symbol without it.
 */
const PAIR =
  /(?:(?<=,) )?(?:(.)|("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})+")|([^,=]+))=(.)(?:, $|,|$)/guy;

/** Reads `W=#,o=.`; a symbol may itself be a space, a comma or an equals sign. */
export function parseLegend(typed: string): Legend {
  const legend = new Map<string, Tile>();
  let used = 0;
  for (const [entry, single, quoted, word, char] of typed.matchAll(PAIR)) {
    const tile = anyTileOfChar(char);
    if (tile === undefined) break;
    const symbol: string = quoted ? JSON.parse(quoted) : (single ?? word);
    legend.set(symbol, tile);
    if (/^#[\da-f]{6}$/i.test(symbol)) legend.set(symbol.toLowerCase(), tile);
    used += entry.length;
  }
  if (used > 0 && used === typed.length) return legend;
  throw new UsageError(cli.legend.malformed);
}

/** What a terminal would hide or obey, or what would be taken for part of the pair, is escaped. */
function spell(symbol: string): string {
  if (/^[ ,="]$|^(?! )(?:(?![,="\ufffd])[\p{L}\p{N}\p{P}\p{S} ])+$/u.test(symbol)) return symbol;
  const escaped = symbol.replace(
    /[^ -~]|["\\=]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `"${escaped}"`;
}

export function writeLegend(legend: Legend): string {
  return [...legend]
    .filter(([symbol, tile]) => symbol !== ' ' || tile !== Tile.floor)
    .map(([symbol, tile]) => `${spell(symbol)}=${TILES[tile].char.replace(' ', VISIBLE_FLOOR)}`)
    .join(',');
}

/** Symbols that the legend leaves out keep their usual meaning, with a notice. */
export function readForeign(
  { survey, name }: FoundGrid,
  given: Legend,
  readWith = readWithLegend,
): { read: Result<Reading>; assumed: Remark[] } {
  const legend = new Map(given);
  const usual = nearestAlphabet(survey);
  const kept: [string, TileName][] = [];
  for (const { symbol } of survey.symbols) {
    const own = usual(symbol);
    if (legend.has(symbol) || own === undefined) continue;
    legend.set(symbol, own);
    if (!' #%.PG'.includes(symbol)) kept.push([symbol, TILES[own].name]);
  }
  const read = readWith(survey, legend, name);
  const message = cli.legend.assumed(kept);
  return { read, assumed: kept.length > 0 ? [remark('notice', 'legend-assumed', message)] : [] };
}

/** The grid without the lines that the user drops. A count not given stays as it was found. */
export function trimmed(grid: FoundGrid, given: Partial<Trim>): FoundGrid {
  if (!grid.lines) return grid;
  const suggestedTrim = { ...grid.lines.suggestedTrim, ...given };
  const lines = { ...grid.lines, suggestedTrim };
  return { ...grid, lines, survey: surveyGrid(lines, suggestedTrim) };
}

interface Guess {
  /** The places of the grids that it is for. */
  readonly group: readonly number[];
  readonly legend: Legend;
  /** The options that say the same. */
  readonly flags: string;
}

/** One guess for each alphabet among a file's grids. */
export function guessesFor(grids: readonly FoundGrid[]): Guess[] {
  const surveys = grids.map(({ survey }) => survey);
  return groupByAlphabet(surveys).map((group) => {
    const legend = guessSharedLegend(group.map((at) => surveys[at]));
    const { top = 0, bottom = 0 } = (grids.length === 1 && grids[0].lines?.suggestedTrim) || {};
    const flags = [
      `--legend='${writeLegend(legend).replaceAll("'", `'\\''`)}'`,
      ...(top > 0 ? [`--skip-top=${top}`] : []),
      ...(bottom > 0 ? [`--skip-bottom=${bottom}`] : []),
    ];
    return { group, legend, flags: flags.join(' ') };
  });
}

export const describeGuesses = (guesses: readonly Guess[]): string =>
  guesses
    // A grid that could not be read has no symbols.
    .filter(({ legend }) => legend.size > 0)
    .map(({ group, flags }) => (guesses.length > 1 ? cli.legend.forMazes(group, flags) : flags))
    .join(' ');

function unknownIn(survey: Survey): string[] {
  const usual = nearestAlphabet(survey);
  return survey.symbols.map(({ symbol }) => symbol).filter((symbol) => usual(symbol) === undefined);
}

/** Names the unknown symbols, with options to check and paste. */
export function suggestLegend(grids: readonly FoundGrid[]): string {
  const unknown = [...new Set(grids.flatMap(({ survey }) => unknownIn(survey)))];
  const guessed = cli.legend.suggest(describeGuesses(guessesFor(grids)));
  return unknown.length > 0 ? `${cli.legend.unknown(unknown)} ${guessed}` : guessed;
}
