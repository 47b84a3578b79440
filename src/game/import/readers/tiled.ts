/** Tiled's maps, in the shape of its JSON format. */
import * as v from 'valibot';
import { LIMITS } from '../../level/limits';
import { failure } from '../../level/problem';
import { refuseSize } from '../../level/refusals';
import { surveyOf, type Finding } from '../survey';
import { boundsOf, paint, type Placed } from './cells';
import { isFields } from './jsonCells';
import { gidsOf, withoutFlips } from './tiledData';

const bounded = v.pipe(v.number(), v.minValue(-(2 ** 32)), v.maxValue(2 ** 32));
const word = v.optional(v.string(), '');
const amount = v.optional(bounded, 0);
const whole = v.optional(v.pipe(bounded, v.integer()), 0);
const count = v.optional(v.pipe(bounded, v.integer(), v.minValue(0)), 0);
const list = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item), []);

const CHUNK = v.object({
  x: whole,
  y: whole,
  width: count,
  height: count,
  data: v.optional(v.union([v.string(), v.array(v.pipe(v.number(), v.integer()))])),
});
/** Tiled 1.9 wrote `class` where the versions before and after it write `type`. */
const KIND = { type: word, class: word };
const OBJECT = v.object({
  ...KIND,
  name: word,
  gid: count,
  x: amount,
  y: amount,
  width: amount,
  height: amount,
});
const LAYER = v.object({
  ...CHUNK.entries,
  name: word,
  visible: v.optional(v.boolean(), true),
  compression: word,
  chunks: list(CHUNK),
  objects: list(OBJECT),
});
const MAP = v.object({
  width: count,
  height: count,
  tilewidth: amount,
  tileheight: amount,
  orientation: v.optional(v.picklist(['orthogonal', 'isometric', 'oblique']), 'orthogonal'),
  layers: v.array(LAYER),
  tilesets: list(
    v.object({ firstgid: count, tiles: v.fallback(list(v.object({ ...KIND, id: count })), []) }),
  ),
});
type TiledMap = v.InferOutput<typeof MAP>;
type Layer = TiledMap['layers'][number];

export const BAD_MAP = failure({ code: 'bad-tiled-map' });
const WALLS = /wall|collision|solid/i;
export const MOST_GROUP_DEPTH = 16;

/** The cells that one file's maps may still unpack to, since a few bytes can claim any number. */
export interface Allowance {
  cells: number;
}

/** The largest maze, with eight layers. */
export const fullAllowance = (): Allowance => ({ cells: 9 * LIMITS.side ** 2 });

const chunksOf = (layer: Layer) => (layer.data === undefined ? layer.chunks : [layer]);
const areaOf = ({ width, height }: { width: number; height: number }) => width * height;

/** Groups give way to the layers in them, which are hidden when their group is. */
function ungrouped(layers: unknown, depth = 0): unknown[] {
  if (!Array.isArray(layers) || depth > MOST_GROUP_DEPTH) return [];
  return layers.filter(isFields).flatMap((layer) => {
    if (layer.type !== 'group') return [layer];
    const inside = ungrouped(layer.layers, depth + 1).filter(isFields);
    return layer.visible === false ? inside.map((one) => ({ ...one, visible: false })) : inside;
  });
}

/** A tile goes by the class that its tileset gives it, or else by its number. */
function tileNamer({ tilesets }: TiledMap): (gid: number) => string {
  const kinds = new Map(
    tilesets.flatMap(({ firstgid, tiles }) =>
      tiles.map((tile) => [firstgid + tile.id, (tile.type || tile.class).trim()] as const),
    ),
  );
  return (gid) => kinds.get(gid) || String(gid);
}

function tilesOf(layer: Layer, name: (gid: number) => string): Placed[] | undefined {
  const tiles: Placed[] = [];
  for (const { x, y, width, height, data = [] } of chunksOf(layer)) {
    const gids = gidsOf(data, width * height, layer.compression);
    if (!gids) return undefined;
    gids.forEach((gid, at) => {
      if (gid > 0)
        tiles.push({ x: x + (at % width), y: y + Math.floor(at / width), symbol: name(gid) });
    });
  }
  return tiles;
}

/** Objects no larger than two tiles mark the cell under their middle. Larger ones are zones. */
function marksOf(layer: Layer, map: TiledMap, name: (gid: number) => string): Placed[] {
  const down = map.tileheight;
  const across = map.orientation === 'isometric' ? down : map.tilewidth;
  if (across <= 0 || down <= 0) return [];
  return layer.objects
    .filter(({ width, height }) => width <= 2 * across && height <= 2 * down)
    .map(({ x, y, width, height, gid, ...object }) => {
      const labels = [
        object.type,
        object.class,
        object.name.slice(0, 40).replace(/[\s_-]*\d+$/, ''),
      ];
      const symbol = [...labels, gid > 0 ? name(withoutFlips(gid)) : layer.name, 'object']
        .map((label) => label.trim())
        .find(Boolean);
      // A tile object hangs from its bottom left corner, and any other from its top left.
      const middle = gid > 0 ? y - height / 2 : y + height / 2;
      return {
        x: Math.floor((x + width / 2) / across),
        y: Math.floor(middle / down),
        symbol: symbol ?? '',
      };
    });
}

function flatten(map: TiledMap, allowance: Allowance): Finding {
  const isEndless = map.layers.some(({ chunks }) => chunks.length > 0);
  const tooBig = isEndless ? undefined : refuseSize(map.width, map.height);
  if (tooBig) return tooBig;
  // Collisions are often drawn on a hidden layer; any other hidden layer is a sketch.
  const all = map.layers.filter((layer) => chunksOf(layer).length > 0);
  const shown = all.filter(({ visible, name }) => visible || WALLS.test(name));
  const layers = shown.length > 0 ? shown : all;
  allowance.cells -= layers.flatMap(chunksOf).reduce((sum, chunk) => sum + areaOf(chunk), 0);
  if (allowance.cells < 0) return BAD_MAP;

  const name = tileNamer(map);
  const drawn = layers.map((layer) => tilesOf(layer, name));
  if (!drawn.every((tiles) => tiles !== undefined)) return BAD_MAP;
  const box = isEndless
    ? boundsOf(drawn.flat())
    : { left: 0, top: 0, width: map.width, height: map.height };
  if (areaOf(box) === 0) return failure({ code: 'empty' });
  allowance.cells -= areaOf(box);

  const stack = drawn.map((tiles, at) => {
    const isFull = tiles.length > 0.9 * areaOf(box);
    const isWalls = layers.length > 1 && !isFull && WALLS.test(layers[at].name);
    const isBackdrop = isFull && tiles.every(({ symbol }) => symbol === tiles[0].symbol);
    const placed = isWalls ? tiles.map((tile) => ({ ...tile, symbol: 'wall' })) : tiles;
    return { placed, order: Number(isWalls) - Number(isBackdrop) };
  });
  const tiles = stack.sort((a, b) => a.order - b.order).flatMap(({ placed }) => placed);
  const marks = map.layers.flatMap((layer) => marksOf(layer, map, name));
  return (
    refuseSize(box.width, box.height) ?? { survey: surveyOf(paint([...tiles, ...marks], box)) }
  );
}

/** All of a map's layers as one grid, or undefined for a value that is no Tiled map. */
export function readTiledMap(value: unknown, allowance = fullAllowance()): Finding | undefined {
  if (!isFields(value)) return undefined;
  const layers = ungrouped(value.layers);
  if (!layers.some((layer) => isFields(layer) && layer.type === 'tilelayer')) return undefined;
  const map = v.safeParse(MAP, { ...value, layers }, { abortEarly: true });
  return map.success ? flatten(map.output, allowance) : BAD_MAP;
}
