import { anyTileOfChar } from '../level/tiles';

interface Line {
  readonly text: string;
}

const isBackticks = ({ text }: Line) => /^\s*`{3,}[\w-]*\s*$/.test(text);
const isTildes = ({ text }: Line) => /^\s*~{3,}[\w-]*\s*$/.test(text);
const isBareTildes = ({ text }: Line) => /^\s*~{3,}\s*$/.test(text);
const isSpeltInTiles = ({ text }: Line) =>
  Array.from(text.trim()).every((char) => anyTileOfChar(char) !== undefined);
const widthOf = ({ text }: Line) => text.trimEnd().length;

/** Where tildes can be ice, those that open or close the text and are no row of it. */
function tildeFences(lines: readonly Line[]): Line[] {
  const rowsAt = lines.findLastIndex(({ text }) => text.includes(':')) + 1;
  const rows = lines.slice(rowsAt).filter((line) => widthOf(line) > 0);
  const fences = [
    ...lines.slice(0, rowsAt).filter(isTildes),
    ...rows.filter((line) => isTildes(line) && !isSpeltInTiles(line)),
  ];
  const bare = rows.filter(isBareTildes);
  const isLast = (line: Line) => line === rows.at(-1);
  if (fences.length % 2 === 1) return [...fences, ...bare.filter(isLast)];

  const widths = new Set(rows.filter((line) => !isTildes(line)).map(widthOf));
  const misfits = widths.size === 0 ? [] : bare.filter((line) => !widths.has(widthOf(line)));
  // A title may stand above the first of a pair.
  const opener = misfits.some(isLast) ? misfits[0] : rows[0];
  return [...fences, ...misfits.filter((line) => line === opener || isLast(line))];
}

/** Drops Markdown's code fences. Gadgets count under a `rules` line, whatever the caller says. */
export function withoutFences<L extends Line>(all: readonly L[], gadgets: boolean): L[] {
  const lines = all.filter((line) => !isBackticks(line));
  const mayBeIce = gadgets || lines.some(({ text }) => /^\s*rules\s*:/i.test(text));
  const fences = new Set(mayBeIce ? tildeFences(lines) : lines.filter(isTildes));
  return lines.filter((line) => !fences.has(line));
}
