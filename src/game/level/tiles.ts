import { DOWN, LEFT, RIGHT, UP } from '../geometry';

/** `eyes` is a ghost on its way home, or out of a house. */
export type Walker = 'player' | 'ghost' | 'eyes';

export type Behaviour =
  'chaser' | 'ambusher' | 'flanker' | 'shy' | 'wanderer' | 'sleeper' | 'patroller';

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
  sleeper: 12,
  patroller: 13,
  portal1: 14,
  portal2: 15,
  portal3: 16,
  portal4: 17,
  portal5: 18,
  portal6: 19,
  portal7: 20,
  portal8: 21,
  portal9: 22,
  arrowRight: 23,
  arrowUp: 24,
  arrowLeft: 25,
  arrowDown: 26,
  key: 27,
  lock: 28,
  switch: 29,
  shutGate: 30,
  openGate: 31,
  ice: 32,
  cracked: 33,
  treat: 34,
  wayOut: 35,
} as const;
export type TileName = keyof typeof Tile;
export type Tile = (typeof Tile)[TileName];

/** One idea that a player has to learn. The nine portals are one, as are the arrows and the gates. */
export type Gadget =
  | 'portal'
  | 'arrow'
  | 'key'
  | 'lock'
  | 'switch'
  | 'gate'
  | 'ice'
  | 'cracked'
  | 'treat'
  | 'wayOut'
  | 'sleeper'
  | 'patroller';

/** The tiles that other programs have. Each export spells these, and every other becomes one. */
export type CommonTileName = 'floor' | 'wall' | 'pellet' | 'power' | 'player' | 'ghost';
/** What an export says that it could not hold. Several tiles may share one. */
export type TileLoss = 'door' | 'fixed-ghost' | Exclude<Gadget, Behaviour>;
export type PaletteGroup = 'basics' | 'ghosts' | 'gadgets';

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
  /** Other programs use a gadget's character for other things, so a bare grid cannot hold one. */
  readonly gadget?: Gadget;
  /** Nobody but eyes enters or leaves it by a step against this direction. */
  readonly oneWay?: number;
  /** It is a wall, except to eyes, in a maze that has none of this tile. */
  readonly openedBy?: TileName;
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

const gadget = (kind: Exclude<Gadget, Behaviour>, char: string, glyph = char): Row => ({
  char,
  glyph,
  group: 'gadgets',
  stops: [],
  turns: 'never',
  exported: { as: 'floor', loss: kind },
  gadget: kind,
});

const arrow = (
  char: string,
  glyph: string,
  oneWay: number,
  mirrored: TileName,
  clockwise: TileName,
): Row => ({
  ...gadget('arrow', char, glyph),
  turns: { mirrored, clockwise },
  oneWay,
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
  sleeper: { ...fixedGhost('Z', 'sleeper'), glyph: 'z', gadget: 'sleeper' },
  patroller: { ...fixedGhost('U', 'patroller'), glyph: 'Π', gadget: 'patroller' },
  portal1: gadget('portal', '1'),
  portal2: gadget('portal', '2'),
  portal3: gadget('portal', '3'),
  portal4: gadget('portal', '4'),
  portal5: gadget('portal', '5'),
  portal6: gadget('portal', '6'),
  portal7: gadget('portal', '7'),
  portal8: gadget('portal', '8'),
  portal9: gadget('portal', '9'),
  arrowRight: arrow('>', '→', RIGHT, 'arrowLeft', 'arrowDown'),
  arrowUp: arrow('^', '↑', UP, 'arrowUp', 'arrowRight'),
  arrowLeft: arrow('<', '←', LEFT, 'arrowRight', 'arrowUp'),
  arrowDown: arrow('v', '↓', DOWN, 'arrowDown', 'arrowLeft'),
  key: gadget('key', 'K'),
  lock: { ...gadget('lock', '@', '◘'), openedBy: 'key' },
  switch: gadget('switch', '!'),
  shutGate: { ...gadget('gate', '=', '≡'), openedBy: 'switch' },
  openGate: gadget('gate', '+', ':'),
  ice: gadget('ice', '~', '≈'),
  cracked: gadget('cracked', '/', '░'),
  treat: gadget('treat', '$'),
  wayOut: gadget('wayOut', 'W', '⌂'),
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
    [char.toUpperCase(), tile],
    [char.toLowerCase(), tile],
  ]),
]);

/** Any tile, gadgets included, in either letter case. */
export const anyTileOfChar = (char: string): Tile | undefined => TILE_BY_CHAR.get(char);

/** The tiles that a bare grid can hold. */
export function tileOfChar(char: string): Tile | undefined {
  const tile = TILE_BY_CHAR.get(char);
  return tile === undefined || isGadget(tile) ? undefined : tile;
}

export const isGadget = (tile: number): boolean => TILES[tile].gadget !== undefined;
export const isPortal = (tile: number): boolean => tile >= Tile.portal1 && tile <= Tile.portal9;
export const isGate = (tile: number): boolean => tile === Tile.shutGate || tile === Tile.openGate;
/** Locks, gates and arrows, which stop the player and ghosts alike. */
export const isBarrier = (tile: number): boolean =>
  tile === Tile.lock || isGate(tile) || TILES[tile].oneWay !== undefined;
export const isGhost = (tile: number): boolean => TILES[tile].ghost !== undefined;
export const isPellet = (tile: number): boolean => tile === Tile.pellet || tile === Tile.power;
