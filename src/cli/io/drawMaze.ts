import { styleText } from 'node:util';
import { gadgetsIn } from '../../game/level/census';
import type { Colour, Draft } from '../../game/level/draft';
import { ghostLineup } from '../../game/level/lineup';
import { Tile, TILES, type Gadget, type TileInfo } from '../../game/level/tiles';
import { glyphAt } from '../../game/text/glyphs';
import { cli } from '../../messages/en/cli';
import type { Remark } from '../../api/problems';

export type Style = Parameters<typeof styleText>[0];

export const GHOST_STYLES: Style[] = [
  'red',
  'magentaBright',
  'cyan',
  'yellow',
  'green',
  'magenta',
  'redBright',
];
/** The nearest of a terminal's sixteen colours. Its plain yellow is the darker one. */
const WALL_STYLES: Record<Colour, Style> = {
  blue: 'blue',
  teal: 'cyan',
  green: 'green',
  yellow: 'yellowBright',
  orange: 'yellow',
  red: 'red',
  pink: 'magentaBright',
  purple: 'magenta',
};
/** Things that work together share a colour. */
const GADGET_STYLES: Record<Gadget, Style | undefined> = {
  portal: ['magentaBright', 'inverse'],
  arrow: 'whiteBright',
  key: 'yellow',
  lock: 'yellow',
  switch: 'redBright',
  gate: 'redBright',
  ice: 'cyanBright',
  cracked: 'gray',
  treat: 'magentaBright',
  wayOut: ['greenBright', 'inverse'],
  sleeper: undefined,
  patroller: undefined,
};

export function styleOf({ tile, gadget }: TileInfo, walls: Colour): Style | undefined {
  if (tile === Tile.wall) return WALL_STYLES[walls];
  return tile === Tile.player ? 'yellowBright' : gadget && GADGET_STYLES[gadget];
}

export const paint = (colour: boolean, style: Style | undefined, text: string): string =>
  colour && style ? styleText(style, text, { validateStream: false }) : text;

/** The maze in characters, with each problem's cells marked and named beside their row. */
export function drawMaze(draft: Draft, problems: readonly Remark[], colour: boolean): string {
  const { width, height, cells } = draft;
  const styles = new Map(ghostLineup(draft).map(({ cell, look }) => [cell, GHOST_STYLES[look]]));
  const tileStyles = TILES.map((tile) => styleOf(tile, draft.colour));
  const remarks = Array<string>(height).fill('');
  for (const { code, severity, cells: points } of problems.toReversed()) {
    const columns = new Map<number, number[]>();
    for (const [x, y] of points) {
      styles.set(
        y * width + x,
        severity === 'error' ? ['bgRed', 'whiteBright'] : ['bgYellow', 'black'],
      );
      if (!columns.has(y)) columns.set(y, []);
      columns.get(y)?.push(x + 1);
    }
    for (const [y, xs] of columns) remarks[y] = `  ${cli.pointAt(code, xs)}${remarks[y]}`;
  }
  return remarks
    .map((remark, y) => {
      let row = '';
      for (let x = 0, cell = y * width; x < width; x++, cell++) {
        row += paint(colour, styles.get(cell) ?? tileStyles[cells[cell]], glyphAt(draft, x, y));
      }
      return `${row}${remark}\n`;
    })
    .join('');
}

/** Says what each gadget's character in the drawing is. Empty for a maze with none. */
export function drawKey(draft: Draft): string {
  const entries = gadgetsIn(draft).map((gadget) => ({
    gadget,
    glyphs: TILES.filter((one) => one.gadget === gadget && draft.cells.includes(one.tile)).map(
      ({ glyph }) => glyph,
    ),
  }));
  return entries.length > 0 ? `${cli.check.key(entries)}\n` : '';
}
