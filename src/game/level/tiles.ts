/** `eyes` is a ghost on its way home, or out of a house. */
export type Walker = 'player' | 'ghost' | 'eyes';

export type Behaviour = 'chaser' | 'ambusher' | 'flanker' | 'shy' | 'wanderer';

/** Links store these numbers, so a new tile takes the next one and none is ever reused. */
export const Tile = {
  floor: 0,
  wall: 1,
  pellet: 2,
  power: 3,
  player: 4,
  ghost: 5,
  door: 6,
  chaser: 7,
  ambusher: 8,
  flanker: 9,
  shy: 10,
  wanderer: 11,
} as const;
export type TileName = keyof typeof Tile;
export type Tile = (typeof Tile)[TileName];

/** The tiles that other programs have. Each export spells these, and every other becomes one. */
export type CommonTileName = 'floor' | 'wall' | 'pellet' | 'power' | 'player' | 'ghost';
/** What an export says that it could not hold. Several tiles may share one. */
export type TileLoss = 'door' | 'fixed-ghost';
export type PaletteGroup = 'basics' | 'ghosts';

interface Row {
  /** In level text. */
  readonly char: string;
  /** In a terminal. Walls join up, so theirs is only for one that stands alone. */
  readonly glyph: string;
  readonly group: PaletteGroup;
  /** Who can never step onto it. */
  readonly stops: readonly Walker[];
  /** What it becomes when flipped left to right, and when turned clockwise. */
  readonly turns: 'never' | { readonly mirrored: TileName; readonly clockwise: TileName };
  readonly exported: { readonly as: CommonTileName; readonly loss?: TileLoss };
  /** A ghost's behaviour; `lineup` leaves it to the ghost's place in reading order. */
  readonly ghost?: Behaviour | 'lineup';
}

const BASIC = { group: 'basics', stops: [], turns: 'never' } as const;

const fixedGhost = (char: string, ghost: Behaviour): Row => ({
  char,
  glyph: '∩',
  group: 'ghosts',
  stops: [],
  turns: 'never',
  exported: { as: 'ghost', loss: 'fixed-ghost' },
  ghost,
});

/** In the palette's order. Its art, effect and words are in tables that are checked against this one. */
const ROWS: Readonly<Record<TileName, Row>> = {
  wall: {
    ...BASIC,
    char: '#',
    glyph: '□',
    stops: ['player', 'ghost', 'eyes'],
    exported: { as: 'wall' },
  },
  pellet: { ...BASIC, char: '.', glyph: '.', exported: { as: 'pellet' } },
  power: { ...BASIC, char: '*', glyph: '○', exported: { as: 'power' } },
  player: { ...BASIC, char: 'P', glyph: '●', exported: { as: 'player' } },
  ghost: { ...BASIC, char: 'G', glyph: '∩', exported: { as: 'ghost' }, ghost: 'lineup' },
  floor: { ...BASIC, char: ' ', glyph: ' ', exported: { as: 'floor' } },
  door: {
    char: '-',
    glyph: '-',
    group: 'ghosts',
    stops: ['player'],
    turns: 'never',
    exported: { as: 'floor', loss: 'door' },
  },
  chaser: fixedGhost('A', 'chaser'),
  ambusher: fixedGhost('B', 'ambusher'),
  flanker: fixedGhost('C', 'flanker'),
  shy: fixedGhost('D', 'shy'),
  wanderer: fixedGhost('E', 'wanderer'),
};

export interface TileInfo extends Row {
  readonly name: TileName;
  readonly tile: Tile;
}

export const PALETTE: readonly TileInfo[] = (Object.keys(ROWS) as TileName[]).map((name) => ({
  name,
  tile: Tile[name],
  ...ROWS[name],
}));

/** Indexed by tile number. */
export const TILES: readonly TileInfo[] = PALETTE.toSorted((a, b) => a.tile - b.tile);

/** A table that names every tile, as a list indexed by tile number. */
export const byTile = <T>(table: Readonly<Record<TileName, T>>): readonly T[] =>
  TILES.map(({ name }) => table[name]);

function turning(way: 'mirrored' | 'clockwise'): (tile: number) => Tile {
  const turned = TILES.map(({ name, turns }) => Tile[turns === 'never' ? name : turns[way]]);
  return (tile) => turned[tile];
}

export const mirroredAcross = turning('mirrored');
export const turnedClockwise = turning('clockwise');
export const mirroredDown = (tile: number): Tile =>
  turnedClockwise(turnedClockwise(mirroredAcross(tile)));

/** Floor that stays visible, for places where a space would be trimmed away. */
export const VISIBLE_FLOOR = '_';

const TILE_BY_CHAR = new Map<string, Tile>([
  [VISIBLE_FLOOR, Tile.floor],
  ...TILES.flatMap(({ tile, char }): [string, Tile][] => [
    [char, tile],
    [char.toLowerCase(), tile],
  ]),
]);

export const tileOfChar = (char: string): Tile | undefined => TILE_BY_CHAR.get(char);
export const isGhost = (tile: number): boolean => TILES[tile].ghost !== undefined;
export const isPellet = (tile: number): boolean => tile === Tile.pellet || tile === Tile.power;
