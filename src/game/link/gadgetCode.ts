import { DX, DY } from '../geometry';
import type { Grid } from '../level/grid';
import { isPortal, mirroredAcross, Tile, TILES } from '../level/tiles';
import type { Work } from '../work';
import { atMost, codeFlag, codeNumber } from './fields';
import { Mirror } from './mirrors';
import { placesOf } from './model';
import { Predictor } from './predictor';
import { GADGET_PRIORS } from './priors';
import type { Coder } from './rangeCoder';

const PLACE = placesOf(GADGET_PRIORS.place);
const VARIANT = placesOf(GADGET_PRIORS.variant);

/** How a gadget tends to be drawn. */
const [ALONE, IN_A_NOOK, IN_A_PASSAGE, IN_PATCHES] = [0, 1, 2, 3];

interface Layer {
  /** Its tiles' numbers run from one to the other. */
  readonly first: Tile;
  readonly last?: Tile;
  readonly habit: number;
  /** The width of the first band of its count. */
  readonly bits: number;
}

/** The format's own list. Patches come last, so that what stands in one is no hole in it. */
const LAYERS: readonly Layer[] = [
  { first: Tile.wayOut, habit: IN_A_NOOK, bits: 0 },
  { first: Tile.key, habit: IN_A_NOOK, bits: 0 },
  { first: Tile.switch, habit: IN_A_NOOK, bits: 0 },
  { first: Tile.treat, habit: IN_A_NOOK, bits: 1 },
  { first: Tile.portal1, last: Tile.portal9, habit: IN_A_NOOK, bits: 2 },
  { first: Tile.sleeper, habit: ALONE, bits: 0 },
  { first: Tile.patroller, habit: ALONE, bits: 0 },
  { first: Tile.lock, habit: IN_A_PASSAGE, bits: 1 },
  { first: Tile.shutGate, last: Tile.openGate, habit: IN_A_PASSAGE, bits: 2 },
  { first: Tile.arrowRight, last: Tile.arrowDown, habit: IN_A_PASSAGE, bits: 3 },
  { first: Tile.cracked, habit: IN_PATCHES, bits: 4 },
  { first: Tile.ice, habit: IN_PATCHES, bits: 4 },
];

const isIn = ({ first, last = first }: Layer, tile: number) => tile >= first && tile <= last;

/** Beyond the edge is wall. */
const tileAt = ({ width, height, cells }: Grid, x: number, y: number) =>
  x < 0 || y < 0 || x >= width || y >= height ? Tile.wall : cells[y * width + x];

/** By which sides are walls: open floor, by a wall, a corner, a passage, a dead end. */
const SHAPES = [0, 1, 1, 2, 1, 3, 2, 4, 1, 2, 3, 4, 2, 4, 4, 4];

function shapeAt(grid: Grid, x: number, y: number): number {
  let walls = 0;
  for (let side = 0; side < 4; side++)
    if (tileAt(grid, x + DX[side], y + DY[side]) === Tile.wall) walls |= 1 << side;
  return SHAPES[walls];
}

/** Twice the base-two logarithm, near enough, and the same in every JavaScript engine. */
const halfBits = (count: number) => 32 - Math.clz32(Math.min(count, 0xffff) ** 2);

/** Says which of the cells that are still floor belong to a layer, and returns them. */
function codePlaces(ask: Predictor, grid: Grid, source: Uint8Array, layer: Layer, count: number) {
  const { width, height, cells } = grid;
  const marks = new Uint8Array(cells.length);
  const mirrors = [
    new Mirror(width, height, true, false),
    new Mirror(width, height, false, true),
    new Mirror(width, height, true, true),
  ];
  const cases = new Int32Array(Object.keys(PLACE).length);
  const places: number[] = [];
  let free = cells.reduce((sum, tile) => sum + +(tile === Tile.floor), 0);
  atMost(free, count);
  /** Floor, in the layer, or something else. */
  const sortAt = (x: number, y: number) =>
    tileAt(grid, x, y) === Tile.floor ? marks[y * width + x] : 2;

  for (let cell = 0; places.length < count; cell++) {
    if (cells[cell] !== Tile.floor) continue;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const toCome = count - places.length;
    const [left, up] = [sortAt(x - 1, y), sortAt(x, y - 1)];
    const near = (layer.habit * 3 + left) * 3 + up;
    cases[PLACE.odds] = 32 + halfBits(toCome) - halfBits(free - toCome);
    cases[PLACE.leftAndAbove] = near;
    cases[PLACE.wider] =
      (((near * 3 + sortAt(x - 1, y - 1)) * 3 + sortAt(x + 1, y - 1)) * 2 +
        (sortAt(x - 2, y) & 1)) *
        2 +
      (sortAt(x, y - 2) & 1);
    cases[PLACE.shape] = layer.habit * 5 + shapeAt(grid, x, y);
    cases[PLACE.mirrorAcross] = mirrors[0].clue(marks, x, y);
    cases[PLACE.mirrorDown] = mirrors[1].clue(marks, x, y);
    cases[PLACE.halfTurn] = mirrors[2].clue(marks, x, y);
    if (toCome === free-- || ask.code(cases, isIn(layer, source[cell]))) {
      marks[cell] = 1;
      places.push(cell);
    }
    for (const mirror of mirrors) mirror.learn(marks[cell]);
  }
  return places;
}

/** Gives each place its portal's number, its arrow's direction or its gate's state. */
function codeVariants(
  ask: Predictor,
  grid: Grid,
  source: Uint8Array,
  layer: Layer,
  places: number[],
) {
  const { width, cells } = grid;
  const { first, last = first } = layer;
  const seen = new Int32Array(TILES.length);
  const cases = new Int32Array(Object.keys(VARIANT).length);
  for (const cell of places) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const beside = [tileAt(grid, x - 1, y), tileAt(grid, x, y - 1)].find((tile) =>
      isIn(layer, tile),
    );
    const image = mirroredAcross(tileAt(grid, width - 1 - x, y));
    let tile: number = first;
    for (; tile < last; tile++) {
      const { oneWay } = TILES[tile];
      const agrees = (other = -1) => (isIn(layer, other) ? 1 + +(other === tile) : 0);
      const isWalled = (way: number) => +(tileAt(grid, x + DX[way], y + DY[way]) === Tile.wall);
      cases[VARIANT.turn] = isPortal(tile) ? Math.min(seen[tile], 2) : 3 + last - tile - 1;
      cases[VARIANT.beside] = isPortal(tile) ? 0 : agrees(beside);
      cases[VARIANT.mirrorAcross] = agrees(image);
      cases[VARIANT.walls] =
        oneWay === undefined
          ? 0
          : 1 + isWalled(oneWay) * 3 + isWalled((oneWay + 1) & 3) + isWalled((oneWay + 3) & 3);
      if (ask.code(cases, source[cell] === tile)) break;
    }
    cells[cell] = tile;
    seen[tile]++;
  }
}

/** Lays the gadgets on a grid of walls and floor, a kind at a time: how many, where, and which. */
export function* codeGadgets(coder: Coder, grid: Grid, source: Uint8Array): Work<void> {
  const place = new Predictor(coder, Object.values(GADGET_PRIORS.place));
  const variant = new Predictor(coder, Object.values(GADGET_PRIORS.variant));
  for (const layer of LAYERS) {
    const wanted = source.reduce((sum, tile) => sum + +isIn(layer, tile), 0);
    if (!codeFlag(coder, 5, wanted > 0)) continue;
    const count = 1 + codeNumber(coder, layer.bits, wanted - 1);
    codeVariants(variant, grid, source, layer, codePlaces(place, grid, source, layer, count));
    yield 0;
  }
}
