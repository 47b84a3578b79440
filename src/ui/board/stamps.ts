import type { Grid } from '../../game/level/grid';
import { Tile, TILES } from '../../game/level/tiles';
import { glyphAt, PLAY_GLYPHS } from '../../game/text/glyphs';
import {
  drawArrow,
  drawGhost,
  drawPlayer,
  ghostColour,
  ghostGlyph,
  ghostVariant,
  type GhostGuise,
} from './actorArt';
import { memoryContext, type CanvasContext } from './canvas';
import { useCanvasResets } from './contextLoss';
import { drawGlyph } from './glyphArt';
import { Pen } from './pen';
import { drawSprite } from './sprites';
import type { Theme } from './themes';
import { TILE_ART } from './tileArt';

/** A bitmap is much cheaper to draw from than a canvas. */
export type Stamp = ImageBitmap;

/** A player's mouth opens in this many steps, from shut to vanished. */
export const GAPES = 24;
export const RESTING_GAPE = 4;
export const ACTOR_CELLS = 1.3;

/** Small pictures at one cell size, each drawn once and then copied pixel for pixel. */
export class Stamps {
  readonly theme: Theme;
  /** In display pixels. */
  readonly cell: number;
  private readonly actorSize: number;
  /** These are looked up for every cell or on every frame, so by number. */
  private readonly terrains = TILE_ART.map((): Stamp[] => []);
  private readonly players: Stamp[] = [];
  private readonly arrows: Stamp[] = [];
  private readonly ghosts: Partial<Record<GhostGuise, Stamp[]>> = {};
  private readonly opaques = TILE_ART.map((): Stamp[] => []);
  private readonly made = new Map<string, Stamp>();
  /** Making a canvas costs more than drawing a stamp, so one serves for all. */
  private easel: OffscreenCanvasRenderingContext2D | undefined;

  constructor(theme: Theme, cell: number) {
    this.theme = theme;
    this.cell = cell;
    this.actorSize = cell + 2 * Math.round((cell * (ACTOR_CELLS - 1)) / 2);
  }

  /** What stays put on a cell, such as a wall or a pellet. */
  terrain(grid: Grid, x: number, y: number): Stamp | undefined {
    const { cell, theme } = this;
    const tile = grid.cells[y * grid.width + x];
    const { terrain, colour, glyph, inverse } = TILE_ART[tile];
    if (terrain === 'bare') return undefined;
    if (theme.glyphs) return this.glyph(glyph ?? glyphAt(grid, x, y), colour(theme), inverse);
    const variant = terrain.variant?.(grid, x, y) ?? 0;
    return (this.terrains[tile][variant] ??= this.stampOf(cell, (context) =>
      terrain.draw(context, cell, theme, variant),
    ));
  }

  /** The same on the background, so that it wipes out whatever was drawn there. */
  opaqueTerrain(grid: Grid, x: number, y: number): Stamp {
    const { cell, theme } = this;
    const tile = grid.cells[y * grid.width + x];
    const { terrain } = TILE_ART[tile];
    // A character brings its own.
    const character = theme.glyphs && this.terrain(grid, x, y);
    if (character) return character;
    const variant = terrain === 'bare' ? 0 : (terrain.variant?.(grid, x, y) ?? 0);
    return (this.opaques[tile][variant] ??= this.stampOf(cell, (context) => {
      context.fillStyle = theme.background;
      context.fillRect(-cell, -cell, 2 * cell, 2 * cell);
      if (terrain !== 'bare') terrain.draw(context, cell, theme, variant);
    }));
  }

  player(direction: number, gape: number): Stamp {
    if (this.theme.glyphs)
      return this.glyph(
        gape < GAPES / 2 ? TILES[Tile.player].glyph : PLAY_GLYPHS.caught,
        this.theme.player,
      );
    return (this.players[gape * 4 + direction] ??= this.stampOf(this.actorSize, (context) =>
      drawPlayer(context, this.actorSize, direction, gape / GAPES),
    ));
  }

  /** `gaze` is a direction, or `ASLEEP`. */
  ghost(look: number, guise: GhostGuise, gaze: number, sway: number): Stamp {
    const { theme, actorSize } = this;
    if (theme.glyphs) {
      const colour = ghostColour(theme, look, guise) + (guise === 'resting' ? '55' : '');
      return this.glyph(ghostGlyph(look, guise, gaze), colour);
    }
    const variant = ghostVariant(look, guise, gaze) * 2 + sway;
    return ((this.ghosts[guise] ??= [])[variant] ??= this.stampOf(actorSize, (context) =>
      drawGhost(context, actorSize, theme, look, guise, gaze, sway),
    ));
  }

  fruit(): Stamp {
    if (this.theme.glyphs) return this.glyph(PLAY_GLYPHS.fruit, this.theme.ghosts[4]);
    return this.make('fruit', this.actorSize, (context) =>
      drawSprite(context, 'fruit', this.actorSize),
    );
  }

  arrow(direction: number): Stamp {
    return (this.arrows[direction] ??= this.stampOf(this.cell, (context) =>
      drawArrow(context, this.cell, direction, this.theme.player),
    ));
  }

  spark(colour: string): Stamp {
    return this.make(`spark${colour}`, this.cell, (context) =>
      drawGlyph(context, this.cell, '*', colour),
    );
  }

  /** Any other picture, `cells` across. It is drawn once for each name. */
  drawing(name: string, draw: (pen: Pen) => void, cells = 1): Stamp {
    const size = this.cell * cells;
    return this.make(name, size, (context) => draw(new Pen(context, size)));
  }

  /** Its letters are `cells` high. */
  label(text: string, cells: number, colour: string): Stamp {
    const size = Math.max(8, Math.round(this.cell * cells));
    return this.make(`label${text} ${size}${colour}`, size * (text.length + 1), (context) => {
      context.font = `${size}px "Press Start 2P", sans-serif`;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      context.lineWidth = size / 3;
      context.lineJoin = 'round';
      context.strokeStyle = this.theme.background;
      context.strokeText(text, 0, 0);
      context.fillStyle = colour;
      context.fillText(text, 0, 0);
    });
  }

  private glyph(glyph: string, colour: string, inverse = false): Stamp {
    return this.make(glyph + colour + inverse, this.cell, (context) => {
      const { background } = this.theme;
      // As in a terminal, a character hides the one that was there.
      context.fillStyle = inverse ? colour : background;
      context.fillRect(-this.cell, -this.cell, 2 * this.cell, 2 * this.cell);
      drawGlyph(context, this.cell * (inverse ? 0.85 : 1), glyph, inverse ? background : colour);
    });
  }

  private make(key: string, size: number, draw: (context: CanvasContext) => void): Stamp {
    let stamp = this.made.get(key);
    if (!stamp) this.made.set(key, (stamp = this.stampOf(size, draw)));
    return stamp;
  }

  private stampOf(size: number, draw: (context: CanvasContext) => void): Stamp {
    const context = (this.easel ??= memoryContext(size, size));
    // Setting the size also resets all that the last drawing left.
    context.canvas.width = context.canvas.height = size;
    context.translate(size / 2, size / 2);
    draw(context);
    return context.canvas.transferToImageBitmap();
  }
}

/** Enough for a page of thumbnails in every colour. */
const SETS_KEPT = 16;

/** Shares the stamps of recent sizes between boards, thumbnails and the editor. */
class StampCache {
  private recent: Stamps[] = [];

  constructor() {
    useCanvasResets.subscribe(() => (this.recent = []));
  }

  readonly stampsFor = (theme: Theme, cell: number): Stamps => {
    const { recent } = this;
    const stamps =
      recent.find((set) => set.theme === theme && set.cell === cell) ?? new Stamps(theme, cell);
    this.recent = [stamps, ...recent.filter((set) => set !== stamps)].slice(0, SETS_KEPT);
    return stamps;
  };
}

export const { stampsFor } = new StampCache();
