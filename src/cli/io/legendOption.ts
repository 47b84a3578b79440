import {
  guessLegend,
  nearestAlphabet,
  readWithLegend,
  type Legend,
} from '../../game/import/legend';
import { surveyGrid, type ForeignGrid, type Trim } from '../../game/import/survey';
import type { Result } from '../../game/level/problem';
import {
  anyTileOfChar,
  TILES,
  VISIBLE_FLOOR,
  type Tile,
  type TileName,
} from '../../game/level/tiles';
import type { Reading } from '../../game/text/read';
import { cli } from '../../messages/en/cli';
import { isPrintable } from '../../messages/grammar/formats';
import { UsageError } from './command';
import { remark, type Remark } from './remarks';

/** Reads `W=#,o=.`; a symbol may itself be a comma or an equals sign. */
export function parseLegend(typed: string): Legend {
  const legend = new Map<string, Tile>();
  let used = 0;
  for (const [entry, symbol, char] of typed.matchAll(/(-?\d+|.)=(.)(?:, ?|$)/guy)) {
    const tile = anyTileOfChar(char);
    if (tile === undefined) break;
    legend.set(symbol, tile);
    used += entry.length;
  }
  if (used > 0 && used === typed.length) return legend;
  throw new UsageError(cli.legend.malformed);
}

/** Symbols that the legend leaves out keep their usual meaning, with a notice. */
export function readForeign(
  grid: ForeignGrid,
  given: Legend,
  trim: Trim,
): { read: Result<Reading>; assumed: Remark[] } {
  const survey = surveyGrid(grid, trim);
  const legend = new Map(given);
  const usual = nearestAlphabet(survey);
  const kept: [string, TileName][] = [];
  for (const { symbol } of survey.symbols) {
    const own = usual(symbol);
    if (legend.has(symbol) || own === undefined) continue;
    legend.set(symbol, own);
    if (!' #%.PG'.includes(symbol)) kept.push([symbol, TILES[own].name]);
  }
  const read = readWithLegend(survey, legend);
  const message = cli.legend.assumed(kept);
  return { read, assumed: kept.length > 0 ? [remark('notice', 'legend-assumed', message)] : [] };
}

/** Names the unknown symbols, with options to check and paste. */
export function suggestLegend(grid: ForeignGrid): string {
  const { top, bottom } = grid.suggestedTrim;
  const survey = surveyGrid(grid, grid.suggestedTrim);
  const guess = guessLegend(survey);
  const symbols = survey.symbols.map(({ symbol }) => symbol).filter((symbol) => symbol !== ' ');
  const usual = nearestAlphabet(survey);
  const unknown = symbols.filter((symbol) => usual(symbol) === undefined);
  const pairs = symbols
    .filter((symbol) => isPrintable(symbol) && symbol !== '\ufffd')
    .map((symbol) => `${symbol}=${TILES[guess.get(symbol) ?? 0].char.replace(' ', VISIBLE_FLOOR)}`);
  const flags = [
    `--legend='${pairs.join(',').replaceAll("'", `'\\''`)}'`,
    ...(top > 0 ? [`--skip-top=${top}`] : []),
    ...(bottom > 0 ? [`--skip-bottom=${bottom}`] : []),
  ];
  const guessed = cli.legend.suggest(flags.join(' '));
  return unknown.length > 0 ? `${cli.legend.unknown(unknown)} ${guessed}` : guessed;
}
