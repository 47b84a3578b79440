import type { Grid } from '../../game/level/grid';
import { byTile, Tile, TILES } from '../../game/level/tiles';
import type { CanvasContext } from './canvas';
import { drawGlyph } from './glyphArt';
import type { Theme } from './themes';
import { drawWall, wallMask } from './wallArt';

interface Picture {
  /** For a tile whose look depends on its neighbours. Each number is drawn once and kept. */
  variant?(grid: Grid, x: number, y: number): number;
  /** Centred on the origin, `cell` pixels across. */
  draw(context: CanvasContext, cell: number, theme: Theme, variant: number): void;
}

interface TileArt {
  /** Of its character in a theme of glyphs, and of its square when cells are too small for more. */
  colour(theme: Theme): string;
  /** Of that square, out of 255. */
  readonly flatOpacity: number;
  /** An actor moves, so it is drawn above the terrain, which is `bare` there. */
  readonly terrain: Picture | 'bare';
}

const dot = (radius: number, glow: number): Picture => ({
  draw(context, cell, theme) {
    context.fillStyle = context.shadowColor = theme.pellet;
    if (theme.wallGlow) context.shadowBlur = cell * glow;
    context.arc(0, 0, Math.max(1, cell * radius), 0, 2 * Math.PI);
    context.fill();
  },
});

const bars = (tile?: number) => tile === Tile.wall || tile === Tile.door;

const DOOR: Picture = {
  variant({ cells, width }, x, y) {
    const at = y * width + x;
    return Number(bars(cells[at - width]) && bars(cells[at + width]) && !bars(cells[at - 1]));
  },
  draw(context, cell, theme, upright) {
    if (upright) context.rotate(Math.PI / 2);
    context.fillStyle = theme.door;
    context.fillRect(-cell / 2, -cell / 14, cell, cell / 7);
  },
};

const GHOST: TileArt = { colour: (theme) => theme.ghosts[0], flatOpacity: 255, terrain: 'bare' };

const lettered = (tile: Tile): TileArt => ({
  colour: (theme) => theme.door,
  flatOpacity: 255,
  terrain: {
    draw: (context, cell, theme) => drawGlyph(context, cell, TILES[tile].glyph, theme.door),
  },
});

/** Indexed by tile number. */
export const TILE_ART = byTile<TileArt>({
  floor: { colour: (theme) => theme.background, flatOpacity: 0, terrain: 'bare' },
  wall: {
    colour: (theme) => theme.wallLine,
    flatOpacity: 192,
    terrain: { variant: wallMask, draw: drawWall },
  },
  pellet: { colour: (theme) => theme.pellet, flatOpacity: 56, terrain: dot(0.115, 0) },
  power: { colour: (theme) => theme.pellet, flatOpacity: 255, terrain: dot(0.3, 0.2) },
  door: { colour: (theme) => theme.door, flatOpacity: 255, terrain: DOOR },
  player: { colour: (theme) => theme.player, flatOpacity: 255, terrain: 'bare' },
  ghost: GHOST,
  chaser: GHOST,
  ambusher: GHOST,
  flanker: GHOST,
  shy: GHOST,
  wanderer: GHOST,
  sleeper: GHOST,
  patroller: GHOST,
  portal1: lettered(Tile.portal1),
  portal2: lettered(Tile.portal2),
  portal3: lettered(Tile.portal3),
  portal4: lettered(Tile.portal4),
  portal5: lettered(Tile.portal5),
  portal6: lettered(Tile.portal6),
  portal7: lettered(Tile.portal7),
  portal8: lettered(Tile.portal8),
  portal9: lettered(Tile.portal9),
  arrowRight: lettered(Tile.arrowRight),
  arrowUp: lettered(Tile.arrowUp),
  arrowLeft: lettered(Tile.arrowLeft),
  arrowDown: lettered(Tile.arrowDown),
  key: lettered(Tile.key),
  lock: lettered(Tile.lock),
  switch: lettered(Tile.switch),
  shutGate: lettered(Tile.shutGate),
  openGate: lettered(Tile.openGate),
  ice: lettered(Tile.ice),
  cracked: lettered(Tile.cracked),
  treat: lettered(Tile.treat),
  wayOut: lettered(Tile.wayOut),
});
