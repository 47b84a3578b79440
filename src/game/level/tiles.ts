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
export type Tile = (typeof Tile)[keyof typeof Tile];

export interface TileInfo {
  readonly tile: Tile;
  readonly char: string;
  readonly label: string;
  /** A ghost's behaviour; `lineup` leaves it to the ghost's place in reading order. */
  readonly ghost?: Behaviour | 'lineup';
}

/** Indexed by tile number. */
export const TILES: readonly TileInfo[] = [
  { tile: Tile.floor, char: ' ', label: 'Floor' },
  { tile: Tile.wall, char: '#', label: 'Wall' },
  { tile: Tile.pellet, char: '.', label: 'Pellet' },
  { tile: Tile.power, char: '*', label: 'Power pellet' },
  { tile: Tile.player, char: 'P', label: 'Player' },
  { tile: Tile.ghost, char: 'G', label: 'Ghost', ghost: 'lineup' },
  { tile: Tile.door, char: '-', label: 'Door' },
  { tile: Tile.chaser, char: 'A', label: 'Chaser', ghost: 'chaser' },
  { tile: Tile.ambusher, char: 'B', label: 'Ambusher', ghost: 'ambusher' },
  { tile: Tile.flanker, char: 'C', label: 'Flanker', ghost: 'flanker' },
  { tile: Tile.shy, char: 'D', label: 'Shy one', ghost: 'shy' },
  { tile: Tile.wanderer, char: 'E', label: 'Wanderer', ghost: 'wanderer' },
];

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
