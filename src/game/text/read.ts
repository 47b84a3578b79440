import { draftOf, type Draft } from '../level/draft';
import { needsTunnels } from '../level/needsTunnels';
import { notice, type Problem, type Result } from '../level/problem';
import { refuseName } from '../level/refusals';
import { anyTileOfChar, tileOfChar } from '../level/tiles';
import { isHeader, readHeaders, titleNotices } from './headers';
import { contentLines, isBlank, refuseText, type Line } from './lines';
import { readRows, type Alphabet } from './rows';
import { titleOf } from './title';

export interface Reading {
  readonly draft: Draft;
  /** What the reader had to assume. */
  readonly notices: readonly Problem[];
}

/** What differs between our own text and its close relatives. */
export interface Dialect {
  readonly alphabet: Alphabet;
  /** Whether white space at the ends of a row means nothing. */
  readonly trimsRows: boolean;
  /** What these rows say that a draft cannot hold. */
  readonly notices: (rows: readonly Line[]) => Problem[];
}

const OWN_DIALECT: Dialect = { alphabet: tileOfChar, trimsRows: false, notices: () => [] };

export interface ReadOptions {
  /** Gadgets' characters count even with no `rules` line, as they do in the editor. */
  readonly gadgets?: boolean;
}

export function readLevelText(
  text: string,
  { gadgets = false, dialect = OWN_DIALECT }: ReadOptions & { dialect?: Dialect } = {},
): Result<Reading> {
  const tooLong = refuseText(text);
  if (tooLong) return tooLong;
  const all = contentLines(text, gadgets);
  const title = titleOf(all, gadgets);
  const lines = title === undefined ? all : all.slice(1);

  const firstRow = lines.findIndex((line) => !isBlank(line) && !isHeader(line));
  const gridStart = firstRow < 0 ? lines.length : firstRow;
  const headers = readHeaders(lines.slice(0, gridStart).filter(isHeader));
  if (!headers.ok) return headers;
  const trim = (line: Line) => (dialect.trimsRows ? { ...line, text: line.text.trim() } : line);
  const gridLines = lines.slice(gridStart).map(trim);
  const rows = readRows(
    gridLines,
    dialect === OWN_DIALECT && (gadgets || headers.namesRules) ? anyTileOfChar : dialect.alphabet,
  );
  if (!rows.ok) return rows;

  const { width, height } = rows.grid;
  const isSize = [`${width} ${height}`, `${height} ${width}`].includes(title ?? '');
  const name = headers.fields.name || (isSize ? '' : (title ?? ''));
  const draft = draftOf(rows.grid, { ...headers.fields, name });
  const notices = [
    ...(title === undefined ? [] : titleNotices(all[0], !headers.fields.name)),
    ...rows.notices,
    ...dialect.notices(gridLines),
  ];
  const reading = { draft, notices };
  return (
    refuseName('name', name) ?? {
      ok: true,
      ...(headers.statesTunnels ? reading : inferTunnels(reading)),
    }
  );
}

/** For a file that says nothing of tunnels: turns them on where it cannot be won without. */
export function inferTunnels({ draft, notices }: Reading): Reading {
  if (!needsTunnels(draft)) return { draft, notices };
  return {
    draft: { ...draft, rules: { ...draft.rules, tunnels: true } },
    notices: [...notices, notice({ code: 'tunnels-assumed' })],
  };
}
