import { blankGrid, type Grid } from '../level/draft';
import { LIMITS } from '../level/limits';
import { Tile, TILES } from '../level/tiles';
import { atMost, codeNumber } from './fields';
import { Mirror } from './mirrors';
import { Predictor } from './predictor';
import { PRIORS, type Question } from './priors';
import { CodeError, type Coder } from './rangeCoder';

type Predictors = Record<Question, Predictor>;

/** The size, then where the walls are, then what is on the other cells. */
export function codeGrid(coder: Coder, source: Grid): Grid {
  const width = atMost(LIMITS.side, 1 + codeNumber(coder, 5, source.width - 1));
  const height = atMost(LIMITS.side, 1 + codeNumber(coder, 5, source.height - 1));
  const grid = blankGrid(width, height);
  const ask = {
    wall: new Predictor(coder, PRIORS.wall),
    rare: new Predictor(coder, PRIORS.rare),
    pellet: new Predictor(coder, PRIORS.pellet),
    kind: new Predictor(coder, PRIORS.kind),
  };
  const walls = codeWalls(ask, grid, source.cells);
  codeContents(coder, ask, grid, walls, source.cells);
  return grid;
}

const PAD = 2;
const ROWS_RECALLED = 8;
const MATCH_BANDS = [0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3];

/** Returns the walls with a margin of PAD cells, so that looking round needs no bounds checks. */
function codeWalls(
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
  const cases = new Int32Array(12);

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

      cases[0] = wider;
      cases[1] = placeOf(x, y, width, height) * 4 + (near & 3);
      cases[2] = across.clue(cells, x, y);
      cases[3] = down.clue(cells, x, y);
      cases[4] = turned.clue(cells, x, y);
      cases[5] =
        y === 0
          ? 0
          : 1 +
            ((MATCH_BANDS[matches[likest]] ?? 4) * 2 + +(likest === 1)) * 2 +
            cells[cell - likest * width];
      cases[6] = (Math.min(run, 5) * 2 + left) * 2 + up;
      cases[7] = widest;
      cases[8] = ((x & 1) * 2 + (y & 1)) * 4 + (near & 3);
      cases[9] = Math.min(x, width - 1 - x) * 2 + up;
      cases[10] = y * 2 + left;
      cases[11] = near;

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

/** Rare tiles are asked for in this order; any other is given by its number. */
const RARE_TILES = [Tile.ghost, Tile.power, Tile.player, Tile.door];
/** Floor, wall, pellet, power pellet, player, and everything else, as seen from next door. */
const SORTS = 6;

function codeContents(
  coder: Coder,
  ask: Predictors,
  grid: Grid,
  walls: Uint8Array,
  source: Uint8Array,
): void {
  const { width, height, cells } = grid;
  const stride = width + 2 * PAD;
  const sorts = cells.slice();
  const across = new Mirror(width, height, true, false);
  const down = new Mirror(width, height, false, true);
  const cases = new Int32Array(9);
  const kindCases = new Int32Array(4);
  const seen = new Int32Array(SORTS);
  let last = 0;

  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (cells[cell] === Tile.wall) continue;
      const at = (y + PAD) * stride + x + PAD;
      const left = x > 0 ? sorts[cell - 1] : Tile.wall;
      const up = y > 0 ? sorts[cell - width] : Tile.wall;
      const offAxis = Math.abs(2 * x + 1 - width);
      const column =
        offAxis <= 1
          ? 0
          : offAxis <= 7
            ? 1
            : x === 0 || x === width - 1
              ? 2
              : x === 1 || x === width - 2
                ? 3
                : 4;
      const band = Math.floor((y * 5) / height);
      const hasPlayer = Math.min(seen[Tile.player], 1);

      cases[0] = left * SORTS + up;
      cases[1] = across.clue(sorts, x, y);
      cases[2] = down.clue(sorts, x, y);
      cases[3] = column * 5 + band;
      cases[4] =
        walls[at - 1] |
        (walls[at + 1] << 1) |
        (walls[at - stride] << 2) |
        (walls[at + stride] << 3);
      cases[5] = (Math.min(seen[SORTS - 1], 4) * 2 + hasPlayer) * 2 + +(column === 0);
      cases[6] = (x > 1 ? sorts[cell - 2] : Tile.wall) * SORTS + last;
      cases[7] = +(across.image >= 0);
      cases[8] = Math.min(x, width - 1 - x);

      const wanted = source[cell];
      let tile = -1;
      if (!ask.rare.code(cases, wanted !== Tile.floor && wanted !== Tile.pellet)) {
        tile = ask.pellet.code(cases, wanted === Tile.pellet) ? Tile.pellet : Tile.floor;
      }
      for (let asked = 0; tile < 0 && asked < RARE_TILES.length; asked++) {
        kindCases[0] = asked * 2 + hasPlayer;
        kindCases[1] = asked * (SORTS + 1) + across.image + 1;
        kindCases[2] = asked * SORTS + left;
        kindCases[3] = asked * 5 + column;
        if (ask.kind.code(kindCases, wanted === RARE_TILES[asked])) tile = RARE_TILES[asked];
      }
      if (tile < 0) tile = Tile.chaser + codeNumber(coder, 2, wanted - Tile.chaser);
      if (tile >= TILES.length) throw new CodeError('newer');

      cells[cell] = tile;
      sorts[cell] = last = Math.min(tile, SORTS - 1);
      seen[last]++;
      across.learn(last);
      down.learn(last);
    }
  }
}
