import type { Point } from '../geometry';
import { blankGrid, draftOf, refuseGhosts } from '../level/draft';
import { failure, type Result } from '../level/problem';
import { refuseName } from '../level/refusals';
import { Tile, tileOfChar } from '../level/tiles';
import { inferTunnels, type Reading } from '../text/read';
import { shortRowNotices, type Alphabet } from '../text/rows';
import { BERKELEY } from './berkeley';
import { guessRoles } from './guess/roles';
import { withoutStrayPellets, withStart, withTunnels } from './guess/settle';
import { refuseSurvey, widthOf, type Survey } from './survey';

export type Legend = ReadonlyMap<string, Tile>;

/** Reads a grid, and supplies with a notice what it needs to be played, such as a start. */
export function readWithLegend(survey: Survey, legend: Legend, name = ''): Result<Reading> {
  const read = readExactly(survey, legend, name);
  if (!read.ok) return read;
  const settled = withoutStrayPellets(withStart(read), survey);
  // A legend that needs no help is taken at its word, tunnels included.
  return { ok: true, ...(settled.draft === read.draft ? settled : withTunnels(settled)) };
}

/** A legend that began as a guess has nobody's word on tunnels, so facing openings always join. */
export function readWithGuess(survey: Survey, legend: Legend, name = ''): Result<Reading> {
  const read = readWithLegend(survey, legend, name);
  return read.ok ? { ok: true, ...withTunnels(read) } : read;
}

/** Every cell becomes the tile that the legend gives its symbol. */
export function readExactly(survey: Survey, legend: Legend, name = ''): Result<Reading> {
  const { rows, symbols } = survey;
  const refusal = refuseSurvey(survey) ?? refuseName('name', name);
  if (refusal) return refusal;
  if (rows.length === 0) return failure({ code: 'empty' });
  const unknown = symbols.map(({ symbol }) => symbol).filter((symbol) => !legend.has(symbol));
  if (unknown.length > 0)
    return failure({ code: 'unknown-character', symbols: unknown.slice(0, 64) });

  const width = widthOf(rows);
  const grid = blankGrid(width, rows.length);
  rows.forEach((row, y) =>
    grid.cells.set(
      row.map((symbol) => legend.get(symbol) ?? Tile.floor),
      y * width,
    ),
  );
  const shortRows = rows.flatMap((row, y): Point[] =>
    row.length < width ? [[row.length, y]] : [],
  );
  const reading = { draft: draftOf(grid, { name }), notices: shortRowNotices(shortRows, grid) };
  return refuseGhosts(grid) ?? { ok: true, ...inferTunnels(reading) };
}

/** The alphabet that a grid is nearest to, which gives its symbols their usual meanings. */
export function nearestAlphabet({ symbols }: Survey): Alphabet {
  const wall = symbols.find(({ symbol }) => symbol === '%' || symbol === '#');
  return wall?.symbol === '%' ? BERKELEY.alphabet : tileOfChar;
}

/** A first guess at what each symbol means, to be shown to a person and never used unseen. */
export function guessLegend(survey: Survey): Legend {
  const { symbols } = survey;
  const roles = refuseSurvey(survey) ? undefined : guessRoles(survey);
  const legend = new Map<string, Tile>([[' ', Tile.floor]]);
  for (const { symbol } of symbols) legend.set(symbol, Tile[roles?.get(symbol) ?? 'floor']);

  // Level text with one slip in it keeps its meanings.
  const known = nearestAlphabet(survey);
  const strays = symbols.filter(({ symbol }) => known(symbol) === undefined);
  if (
    strays.length === 1 &&
    symbols.some(({ symbol }) => known(symbol) === Tile.wall) &&
    legend.get('P') === Tile.player &&
    legend.get('.') === Tile.pellet
  )
    for (const { symbol } of symbols) {
      const tile = known(symbol);
      // Beside an unknown letter, small letters are likelier to be ghosts' initials than our tiles.
      if (tile !== undefined && !/[a-ep]/.test(symbol)) legend.set(symbol, tile);
    }
  return legend;
}
