import type { Grid } from '../level/grid';
import { Tile } from '../level/tiles';
import { codeNumber } from './fields';
import { Mirror } from './mirrors';
import { placesOf, type Predictors } from './model';
import { PRIORS } from './priors';
import { CodeError, type Coder } from './rangeCoder';
import { PAD } from './wallCode';

/** The questions `rare` and `pellet` have the same clues, in the same order. */
const CLUE = placesOf(PRIORS.rare);
const KIND_CLUE = placesOf(PRIORS.kind);

/** Rare tiles are asked for in this order; any other is given by its number. */
const RARE_TILES = [Tile.ghost, Tile.power, Tile.player, Tile.door];
/** Floor, wall, pellet, power pellet, player, and everything else, as seen from next door. */
const SORTS = 6;

export function codeContents(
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
  const cases = new Int32Array(Object.keys(CLUE).length);
  const kindCases = new Int32Array(Object.keys(KIND_CLUE).length);
  const seen = new Int32Array(SORTS);
  let last = 0;

  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (cells[cell] === Tile.wall) continue;
      // A gadget is taken to hide what was expected there, so that it breaks no pattern.
      if (cells[cell] !== Tile.floor) {
        sorts[cell] = last === Tile.pellet ? last : Tile.floor;
        continue;
      }
      const at = (y + PAD) * stride + x + PAD;
      const left = x > 0 ? sorts[cell - 1] : Tile.wall;
      const up = y > 0 ? sorts[cell - width] : Tile.wall;
      const offAxis = Math.abs(2 * x + 1 - width);
      const zone =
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

      cases[CLUE.leftAndAbove] = left * SORTS + up;
      cases[CLUE.mirrorAcross] = across.clue(sorts, x, y);
      cases[CLUE.mirrorDown] = down.clue(sorts, x, y);
      cases[CLUE.region] = zone * 5 + band;
      cases[CLUE.wallsAround] =
        walls[at - 1] |
        (walls[at + 1] << 1) |
        (walls[at - stride] << 2) |
        (walls[at + stride] << 3);
      cases[CLUE.actorsSeen] = (Math.min(seen[SORTS - 1], 4) * 2 + hasPlayer) * 2 + +(zone === 0);
      cases[CLUE.twoLeftAndLast] = (x > 1 ? sorts[cell - 2] : Tile.wall) * SORTS + last;
      cases[CLUE.half] = +(across.image >= 0);
      cases[CLUE.column] = Math.min(x, width - 1 - x);

      const wanted = source[cell];
      let tile = -1;
      if (!ask.rare.code(cases, wanted !== Tile.floor && wanted !== Tile.pellet)) {
        tile = ask.pellet.code(cases, wanted === Tile.pellet) ? Tile.pellet : Tile.floor;
      }
      for (let asked = 0; tile < 0 && asked < RARE_TILES.length; asked++) {
        kindCases[KIND_CLUE.playerSeen] = asked * 2 + hasPlayer;
        kindCases[KIND_CLUE.mirrorAcross] = asked * (SORTS + 1) + across.image + 1;
        kindCases[KIND_CLUE.left] = asked * SORTS + left;
        kindCases[KIND_CLUE.zone] = asked * 5 + zone;
        if (ask.kind.code(kindCases, wanted === RARE_TILES[asked])) tile = RARE_TILES[asked];
      }
      if (tile < 0) tile = Tile.chaser + codeNumber(coder, 2, wanted - Tile.chaser);
      if (tile > Tile.wanderer) throw new CodeError('newer');

      cells[cell] = tile;
      sorts[cell] = last = Math.min(tile, SORTS - 1);
      seen[last]++;
      across.learn(last);
      down.learn(last);
    }
  }
}
