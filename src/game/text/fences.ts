import { anyTileOfChar, isGadget, Tile } from '../level/tiles';

interface Line {
  readonly text: string;
}

const isBackticks = ({ text }: Line) => /^\s*`{3,}[\w-]*\s*$/.test(text);
const isTildes = ({ text }: Line) => /^\s*~{3,}[\w-]*\s*$/.test(text);
const isBareTildes = ({ text }: Line) => /^\s*~{3,}\s*$/.test(text);
const isSpeltInTiles = ({ text }: Line) =>
  Array.from(text.trim()).every((char) => anyTileOfChar(char) !== undefined);
const widthOf = ({ text }: Line) => text.trimEnd().length;

const hasGadget = ({ text }: Line) =>
  Array.from(text).some((char) => isGadget(anyTileOfChar(char) ?? Tile.floor));

/** Lines of bare tildes that open or close the rows, and are not as wide as they are. */
function fencesAmong(rows: readonly Line[]): Line[] {
  const isClosed = rows.slice(-1).some(isBareTildes);
  // A title may stand above the first of a pair.
  const hasTitle =
    isClosed && rows.length > 3 && isBareTildes(rows[1]) && /[a-z]{3}/i.test(rows[0].text);
  const inside = rows.slice(hasTitle ? 1 : 0);
  const others = inside.filter((line) => !isBareTildes(line));
  if (others.length === 0) return [];
  const width = others.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  const misfits = inside.filter(
    (line) => isBareTildes(line) && (line.text.length < width || widthOf(line) > width),
  );
  const [opens, closes] = [misfits[0] === inside[0], misfits.at(-1) === inside.at(-1)];
  if (!others.some(hasGadget)) return closes ? misfits : misfits.slice(0, +opens);
  // Beside other gadgets, ragged ice is likelier than all but the plainest fence.
  return opens && closes && widthOf(misfits[0]) < width ? [inside[0], ...inside.slice(-1)] : [];
}

/** The fences of a text in which tildes can also be ice. */
function tildeFences(lines: readonly Line[]): Line[] {
  const rowsAt = lines.findLastIndex(({ text }) => text.includes(':')) + 1;
  const sure = new Set(
    lines.filter((line, at) => isTildes(line) && (at < rowsAt || !isSpeltInTiles(line))),
  );
  const rows = lines.slice(rowsAt).filter((line) => widthOf(line) > 0 && !sure.has(line));
  const closer = sure.size % 2 === 1 ? rows.slice(-1).filter(isBareTildes) : [];
  return [...sure, ...closer, ...fencesAmong(rows)];
}

/** Drops Markdown's code fences. Gadgets count under a `rules` line, whatever the caller says. */
export function withoutFences<L extends Line>(all: readonly L[], gadgets: boolean): L[] {
  const lines = all.filter((line) => !isBackticks(line));
  const mayBeIce = gadgets || lines.some(({ text }) => /^\s*rules\s*:/i.test(text));
  const fences = new Set(mayBeIce ? tildeFences(lines) : lines.filter(isTildes));
  return lines.filter((line) => !fences.has(line));
}
