import type { Point } from '../geometry';
import { blankGrid, draftOf, refuseGhosts, refuseName, refuseSize } from '../level/draft';
import { failure, type Result } from '../level/problem';
import { Tile, tileOfChar } from '../level/tiles';
import { inferTunnels, type Reading } from '../text/read';
import { shortRowNotices, type Alphabet } from '../text/rows';
import { BERKELEY } from './berkeley';
import { tally, type Survey } from './survey';

export type Legend = ReadonlyMap<string, Tile>;

export function readWithLegend(
  { rows, symbols }: Survey,
  legend: Legend,
  name = '',
): Result<Reading> {
  if (rows.length === 0) return failure({ code: 'empty' });
  const unknown = symbols.map(({ symbol }) => symbol).filter((symbol) => !legend.has(symbol));
  if (unknown.length > 0)
    return failure({ code: 'unknown-character', symbols: unknown.slice(0, 64) });
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const refusal = refuseSize(width, rows.length) ?? refuseName('name', name);
  if (refusal) return refusal;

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
  const { rows, symbols } = survey;
  const legend = new Map<string, Tile>([[' ', Tile.floor]]);
  // A file in a known alphabet with a slip in it keeps that alphabet's meanings.
  const known = nearestAlphabet(survey);
  const strays = symbols.filter(({ symbol }) => known(symbol) === undefined);
  if (strays.length === 1 && symbols.some(({ symbol }) => known(symbol) === Tile.wall)) {
    for (const { symbol } of symbols) {
      const tile = known(symbol);
      // Beside an unknown letter, small letters are likelier to be ghosts' initials than our tiles.
      if (tile !== undefined && !/[a-ep]/.test(symbol)) legend.set(symbol, tile);
    }
  }
  const open = () => symbols.filter(({ symbol }) => !legend.has(symbol));
  const assign = (tile: Tile, found?: { symbol: string }) =>
    found &&
    (tile === Tile.wall || ![...legend.values()].includes(tile)) &&
    legend.set(found.symbol, tile);

  // Line characters and high numbers are wall sprites; otherwise walls are what the border is.
  const drawn = symbols.filter(({ symbol }) => /^([\u2500-\u259f#%|]|\d{3,})$/.test(symbol));
  const border = [...(rows.at(0) ?? []), ...(rows.at(-1) ?? [])].filter((symbol) => symbol !== ' ');
  for (const wall of drawn) assign(Tile.wall, wall);
  if (drawn.length === 0 && border.length > 0) legend.set(tally(border)[0][0], Tile.wall);

  const common = open().filter(({ count }) => count > 8);
  assign(
    Tile.pellet,
    open().find(({ symbol }) => /^[.·•]$/.test(symbol)) ??
      common.find(({ symbol }) => symbol !== '0') ??
      common[0] ??
      open().find(({ symbol }) => symbol === 'o'),
  );
  const single = open().filter(({ count }) => count === 1);
  assign(
    Tile.player,
    single.find(({ symbol }) => symbol === 'P') ??
      single.find(({ symbol }) => /^[p249]$/.test(symbol)),
  );

  for (const { symbol, count } of open()) {
    if (/^[-=&D]$/.test(symbol)) legend.set(symbol, Tile.door);
    else if ((count === 1 ? /^[uU*$■○]$/ : /^[oOxXuUf*$■○3]$/).test(symbol) && count <= 12)
      legend.set(symbol, Tile.power);
    else if (/^[G@]$/.test(symbol) || (count === 1 && /\w/.test(symbol)))
      legend.set(symbol, Tile.ghost);
    else legend.set(symbol, Tile.floor);
  }
  return legend;
}
