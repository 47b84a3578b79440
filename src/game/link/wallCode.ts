import type { Grid } from '../level/grid';
import { Tile } from '../level/tiles';
import { Mirror } from './mirrors';
import { placesOf, type Predictors } from './model';
import { PRIORS } from './priors';

const CLUE = placesOf(PRIORS.wall);

export const PAD = 2;
const ROWS_RECALLED = 8;
const MATCH_BANDS = [0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3];

/** Returns the walls with a margin of PAD cells, so that looking round needs no bounds checks. */
export function codeWalls(
  ask: Predictors,
  { width, height, cells }: Grid,
  source: Uint8Array,
): Uint8Array {
  const stride = width + 2 * PAD;
  const walls = new Uint8Array(stride * (height + 2 * PAD));
  const across = new Mirror(width, height, true, false);
  const down = new Mirror(width, height, false, true);
  const turned = new Mirror(width, height, true, true);
  const matches = new Int32Array(ROWS_RECALLED + 1);
  const cases = new Int32Array(Object.keys(CLUE).length);

  for (let y = 0, cell = 0; y < height; y++) {
    matches.fill(0);
    const recalled = Math.min(y, ROWS_RECALLED);
    let run = 0;
    for (let x = 0; x < width; x++, cell++) {
      const at = (y + PAD) * stride + x + PAD;
      const above = at - stride;
      const left = walls[at - 1];
      const up = walls[above];
      const near = left | (up << 1) | (walls[above - 1] << 2) | (walls[above + 1] << 3);
      const wider = near | (walls[at - 2] << 4) | (walls[above - stride] << 5);
      const widest =
        wider |
        (walls[above - 2] << 6) |
        (walls[above + 2] << 7) |
        (walls[above - stride - 1] << 8) |
        (walls[above - stride + 1] << 9);
      let likest = 1;
      for (let back = 2; back <= recalled; back++)
        if (matches[back] > matches[likest]) likest = back;

      cases[CLUE.sixNearest] = wider;
      cases[CLUE.placeInFrame] = placeOf(x, y, width, height) * 4 + (near & 3);
      cases[CLUE.mirrorAcross] = across.clue(cells, x, y);
      cases[CLUE.mirrorDown] = down.clue(cells, x, y);
      cases[CLUE.halfTurn] = turned.clue(cells, x, y);
      cases[CLUE.likestRow] =
        y === 0
          ? 0
          : 1 +
            ((MATCH_BANDS[matches[likest]] ?? 4) * 2 + +(likest === 1)) * 2 +
            cells[cell - likest * width];
      cases[CLUE.runLength] = (Math.min(run, 5) * 2 + left) * 2 + up;
      cases[CLUE.tenNearest] = widest;
      cases[CLUE.parity] = ((x & 1) * 2 + (y & 1)) * 4 + (near & 3);
      cases[CLUE.column] = Math.min(x, width - 1 - x) * 2 + up;
      cases[CLUE.row] = y * 2 + left;
      cases[CLUE.fourNearest] = near;

      const wall = ask.wall.code(cases, source[cell] === Tile.wall) ? Tile.wall : Tile.floor;
      cells[cell] = walls[at] = wall;
      across.learn(wall);
      down.learn(wall);
      turned.learn(wall);
      run = wall === left ? run + 1 : 0;
      for (let back = 1; back <= recalled; back++) {
        matches[back] = cells[cell - back * width] === wall ? matches[back] + 1 : 0;
      }
    }
  }
  return walls;
}

/** Which of ten parts of the frame a cell is in: the border, the ring inside it, the axis or none. */
function placeOf(x: number, y: number, width: number, height: number): number {
  if (y === 0) return 0;
  if (y === height - 1) return 1;
  if (x === 0) return 2;
  if (x === width - 1) return 3;
  if (y === 1) return 4;
  if (y === height - 2) return 5;
  if (x === 1) return 6;
  if (x === width - 2) return 7;
  return x === (width - 1) >> 1 ? 8 : 9;
}
