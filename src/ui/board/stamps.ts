import type { Grid } from '../../game/level/draft';
import { Tile, TILES } from '../../game/level/tiles';
import { glyphAt } from '../../game/text/glyphs';
import { drawArrow, drawGhost, drawPlayer, ghostColour, type GhostGuise } from './actorArt';
import { memoryContext, type CanvasContext } from './canvas';
import { useCanvasResets } from './contextLoss';
import { drawGlyph } from './glyphArt';
import { drawSprite } from './sprites';
import type { Theme } from './themes';
import { drawWall, wallMask } from './wallArt';

/** A bitmap is much cheaper to draw from than a canvas. */
export type Stamp = ImageBitmap;

/** A player's mouth opens in this many steps, from shut to vanished. */
export const GAPES = 24;
export const RESTING_GAPE = 4;
const ACTOR_CELLS = 1.3;

/** Small pictures at one cell size, each drawn once and then copied pixel for pixel. */
export class Stamps {
  readonly theme: Theme;
  /** In display pixels. */
  readonly cell: number;
  private readonly actorSize: number;
  /** Actors are looked up on every frame, so by number. */
  private readonly players: Stamp[] = [];
  private readonly ghosts: Partial<Record<GhostGuise, Stamp[]>> = {};
  private readonly made = new Map<string | number, Stamp>();

  constructor(theme: Theme, cell: number) {
    this.theme = theme;
    this.cell = cell;
    this.actorSize = cell + 2 * Math.round((cell * (ACTOR_CELLS - 1)) / 2);
  }

  /** What stays put on a cell: a wall, a door or a pellet. */
  terrain(grid: Grid, x: number, y: number): Stamp | undefined {
    const { cell, theme } = this;
    const at = y * grid.width + x;
    const tile = grid.cells[at];
    if (tile !== Tile.wall && tile !== Tile.door && tile !== Tile.pellet && tile !== Tile.power)
      return undefined;
    if (theme.glyphs) {
      const colour =
        tile === Tile.wall ? theme.wallLine : tile === Tile.door ? theme.door : theme.pellet;
      return this.glyph(glyphAt(grid, x, y), colour);
    }
    if (tile === Tile.wall) {
      const mask = wallMask(grid, x, y);
      return (
        this.made.get(mask) ??
        this.make(mask, cell, (context) => drawWall(context, cell, mask, theme))
      );
    }
    if (tile === Tile.door) {
      const bars = (other?: number) => other === Tile.wall || other === Tile.door;
      const upright =
        bars(grid.cells[at - grid.width]) &&
        bars(grid.cells[at + grid.width]) &&
        !bars(grid.cells[at - 1]);
      return this.make(upright ? 'upright door' : 'door', cell, (context) => {
        if (upright) context.rotate(Math.PI / 2);
        context.fillStyle = theme.door;
        context.fillRect(-cell / 2, -cell / 14, cell, cell / 7);
      });
    }
    return this.make(tile === Tile.power ? 'power' : 'pellet', cell, (context) => {
      context.fillStyle = context.shadowColor = theme.pellet;
      if (tile === Tile.power && theme.wallGlow) context.shadowBlur = cell * 0.2;
      context.arc(0, 0, Math.max(1, cell * (tile === Tile.power ? 0.3 : 0.115)), 0, 2 * Math.PI);
      context.fill();
    });
  }

  player(direction: number, gape: number): Stamp {
    if (this.theme.glyphs)
      return this.glyph(gape < GAPES / 2 ? TILES[Tile.player].glyph : '×', this.theme.player);
    return (this.players[gape * 4 + direction] ??= stampOf(this.actorSize, (context) =>
      drawPlayer(context, this.actorSize, direction, gape / GAPES),
    ));
  }

  ghost(look: number, guise: GhostGuise, direction: number, sway: number): Stamp {
    const { theme, actorSize } = this;
    if (theme.glyphs) {
      const glyph =
        guise === 'eyes'
          ? '¨'
          : guise === 'frightened' || guise === 'warning'
            ? 'ö'
            : TILES[Tile.ghost].glyph;
      return this.glyph(glyph, ghostColour(theme, look, guise) + (guise === 'resting' ? '55' : ''));
    }
    // Frightened ghosts all look alike.
    const variant = guise === 'frightened' || guise === 'warning' ? 0 : look * 4 + direction;
    return ((this.ghosts[guise] ??= [])[variant * 2 + sway] ??= stampOf(actorSize, (context) =>
      drawGhost(context, actorSize, theme, look, guise, direction, sway),
    ));
  }

  fruit(): Stamp {
    if (this.theme.glyphs) return this.glyph('%', this.theme.ghosts[4]);
    return this.make('fruit', this.actorSize, (context) =>
      drawSprite(context, 'fruit', this.actorSize),
    );
  }

  arrow(direction: number): Stamp {
    return this.make(`arrow${direction}`, this.cell, (context) =>
      drawArrow(context, this.cell, direction, this.theme.player),
    );
  }

  spark(look: number): Stamp {
    return this.make(`spark${look}`, this.cell, (context) =>
      drawGlyph(context, this.cell, '*', this.theme.ghosts[look]),
    );
  }

  label(text: string): Stamp {
    const size = Math.max(8, Math.round(this.cell * 0.55));
    return this.make(`label${text}`, size * (text.length + 1), (context) => {
      context.font = `${size}px "Press Start 2P", monospace`;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      context.lineWidth = size / 3;
      context.lineJoin = 'round';
      context.strokeStyle = this.theme.background;
      context.strokeText(text, 0, 0);
      context.fillStyle = '#ffffff';
      context.fillText(text, 0, 0);
    });
  }

  private glyph(glyph: string, colour: string): Stamp {
    return this.make(glyph + colour, this.cell, (context) => {
      // As in a terminal, a character hides the one that was there.
      context.fillStyle = this.theme.background;
      context.fillRect(-this.cell, -this.cell, 2 * this.cell, 2 * this.cell);
      drawGlyph(context, this.cell, glyph, colour);
    });
  }

  private make(key: string | number, size: number, draw: (context: CanvasContext) => void): Stamp {
    let stamp = this.made.get(key);
    if (!stamp) this.made.set(key, (stamp = stampOf(size, draw)));
    return stamp;
  }
}

function stampOf(size: number, draw: (context: CanvasContext) => void): Stamp {
  const context = memoryContext(size, size);
  context.translate(size / 2, size / 2);
  draw(context);
  return context.canvas.transferToImageBitmap();
}

const SETS_KEPT = 6;
let recent: Stamps[] = [];
useCanvasResets.subscribe(() => (recent = []));

/** Shares the stamps of recent sizes between boards, thumbnails and the editor. */
export function stampsFor(theme: Theme, cell: number): Stamps {
  const stamps =
    recent.find((set) => set.theme === theme && set.cell === cell) ?? new Stamps(theme, cell);
  recent = [stamps, ...recent.filter((set) => set !== stamps)].slice(0, SETS_KEPT);
  return stamps;
}
