import { styleText } from 'node:util';
import type { Draft } from '../../game/level/draft';
import { ghostLineup } from '../../game/level/lineup';
import { Tile } from '../../game/level/tiles';
import { glyphAt } from '../../game/text/glyphs';
import { cli } from '../../messages/en/cli';
import type { Remark } from './remarks';

type Style = Parameters<typeof styleText>[0];

const GHOST_STYLES: Style[] = ['red', 'magentaBright', 'cyan', 'yellow', 'green'];
const TILE_STYLES: Partial<Record<number, Style>> = {
  [Tile.wall]: 'blue',
  [Tile.player]: 'yellowBright',
};

export const paint = (colour: boolean, style: Style | undefined, text: string): string =>
  colour && style ? styleText(style, text, { validateStream: false }) : text;

/** The maze in characters, with each problem's cells marked and named beside their row. */
export function drawMaze(draft: Draft, problems: readonly Remark[], colour: boolean): string {
  const { width, height, cells } = draft;
  const styles = new Map(ghostLineup(draft).map(({ cell, look }) => [cell, GHOST_STYLES[look]]));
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
        row += paint(colour, styles.get(cell) ?? TILE_STYLES[cells[cell]], glyphAt(draft, x, y));
      }
      return `${row}${remark}\n`;
    })
    .join('');
}
