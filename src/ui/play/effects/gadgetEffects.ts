import type { GameEvent } from '../../../game/engine/events';
import type { GameState } from '../../../game/engine/state';
import { tileNow } from '../../../game/engine/tilesNow';
import { clamp, DX, DY } from '../../../game/geometry';
import { Tile, TILES } from '../../../game/level/tiles';
import * as art from '../../board/gadgetArt';
import { hangsUpright } from '../../board/neighbours';
import { circle, type Pen } from '../../board/pen';
import type { Stamp, Stamps } from '../../board/stamps';
import type { Theme } from '../../board/themes';
import { TILE_ART } from '../../board/tileArt';
import { prefersStillness } from '../../storage/settings';
import type { PlayState } from '../playState';
import type { Place } from '../scene';
import type { ShownTiles } from '../shownTiles';

const LONGEST_EFFECT_MS = 480;
/** A part that moves is drawn in this many poses. */
const POSES = 8;

/** One effect at one moment. */
class Moment {
  readonly stamps: Stamps;
  readonly theme: Theme;
  readonly state: GameState;
  readonly shown: ShownTiles;
  private readonly place: Place;
  /** Where the event happened. */
  cell = 0;
  /** From 0, where it stays until the player has arrived, to 1. */
  progress = 0;

  constructor(stamps: Stamps, state: GameState, shown: ShownTiles, place: Place) {
    this.stamps = stamps;
    this.theme = stamps.theme;
    this.state = state;
    this.shown = shown;
    this.place = place;
  }

  /** Quick at first, and gentle at the end. */
  get eased(): number {
    return 1 - (1 - this.progress) ** 2;
  }

  get tile(): number {
    return this.state.board.level.cells[this.cell];
  }

  put(stamp: Stamp, alpha = 1, scale = 1, dx = 0, dy = 0, cell = this.cell): void {
    const { columnOf, rowOf } = this.state.board;
    this.place(stamp, columnOf[cell] + dx, rowOf[cell] + dy, alpha, scale);
  }

  /** A drawing at the nearest of a few poses to `amount`, which runs from 0 to 1. */
  posed(name: string, amount: number, draw: (pen: Pen, amount: number) => void): Stamp {
    const pose = Math.round(amount * POSES);
    return this.stamps.drawing(`${name} ${pose}`, (pen) => draw(pen, pose / POSES));
  }

  /** Shows a moving part in place of the terrain, which has only its two ends. */
  replace(cell: number, name: string, amount: number, draw: (pen: Pen, at: number) => void): void {
    const stamp = this.posed(name, amount, (pen, at) =>
      draw(pen.fill(this.theme.background, 'M-13-13H13V13H-13z'), at),
    );
    this.put(stamp, 1, 1, 0, 0, cell);
  }

  /** What was picked up floats away. */
  lift(stamp: Stamp): void {
    if (this.progress === 0) return;
    this.put(stamp, Math.min(1, 2.5 - 2.5 * this.progress), 1 + 0.2 * this.eased, 0, -this.eased);
  }

  /** A ring that grows, or shrinks, to `to` cells across. */
  ripple(colour: string, from: number, to: number, cell = this.cell): void {
    if (this.progress === 0) return;
    const ring = this.stamps.drawing(
      `ring${colour}`,
      (pen) => pen.line(colour, 0.9, circle(0, 0, 12)),
      2,
    );
    this.put(ring, 0.8 * (1 - this.progress), (from + (to - from) * this.eased) / 2, 0, 0, cell);
  }

  sparkle(count: number): void {
    if (this.progress === 0) return;
    const tint = TILE_ART[this.tile].colour(this.theme);
    const spark = this.stamps.spark(tint === this.theme.background ? this.theme.pellet : tint);
    for (let at = 0; at < count; at++) {
      const angle = (2 * Math.PI * at) / count + this.cell;
      const reach = 0.35 + (at % 2 ? 0.75 : 0.45) * this.eased;
      const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      this.put(spark, 1 - this.progress ** 2, 0.7 - 0.4 * this.progress, dx, dy);
    }
  }
}

interface Effect {
  /** At most `LONGEST_EFFECT_MS`. */
  readonly ms: number;
  /** It does not wait for the player to arrive. */
  readonly atOnce?: boolean;
  /** Only the latest of its kind shows. */
  readonly single?: boolean;
  readonly sparks?: number;
  /** Drawn below the actors, and above them. A theme of glyphs has sparks alone. */
  below?(moment: Moment): void;
  above?(moment: Moment): void;
}

const EFFECTS: Readonly<Partial<Record<GameEvent['type'], Effect>>> = {
  portal: {
    ms: 420,
    sparks: 6,
    below(moment) {
      const { cell, theme, state, progress, eased } = moment;
      if (progress === 0) return;
      const colour = TILE_ART[moment.tile].colour(theme);
      const whirl = moment.posed(`whirl${colour}`, (3 * eased) % 1, (pen, turned) =>
        art.drawWhirl(pen.turn(turned), colour),
      );
      moment.put(whirl, 1 - progress, 1 + 0.9 * eased);
      moment.put(whirl, 1 - progress, 1.7 - 0.7 * eased, 0, 0, state.board.twins.get(cell));
    },
  },
  arrow: {
    ms: 260,
    below(moment) {
      const { stamps, theme, progress, eased } = moment;
      const way = TILES[moment.tile].oneWay ?? 0;
      const echo = stamps.drawing(`echo${way}`, (pen) => art.drawOneWay(pen, theme, way));
      if (progress > 0) moment.put(echo, 0.7 * (1 - progress), 1, DX[way] * eased, DY[way] * eased);
    },
  },
  key: {
    ms: 480,
    sparks: 6,
    above: (moment) =>
      moment.lift(moment.stamps.drawing('key', (pen) => art.drawKey(pen, moment.theme))),
  },
  unlock: {
    ms: 480,
    sparks: 8,
    above(moment) {
      const { theme, progress } = moment;
      const open = Math.min(1, 0.2 + 3 * progress);
      moment.lift(moment.posed('lock', open, (pen, at) => art.drawLock(pen, theme, 0, at)));
    },
  },
  switch: {
    ms: 300,
    single: true,
    sparks: 4,
    below(moment) {
      const { theme, state, shown, eased } = moment;
      const towards = (isOn: boolean) => (isOn ? eased : 1 - eased);
      for (const cell of shown.switches)
        moment.replace(cell, 'switch', towards(state.switched), (pen, thrown) =>
          art.drawSwitch(pen, theme, thrown),
        );
      for (const cell of shown.gates) {
        const upright = hangsUpright(
          shown.grid,
          state.board.columnOf[cell],
          state.board.rowOf[cell],
        );
        const open = towards(tileNow(state, cell) === Tile.openGate);
        moment.replace(cell, `gate${upright}`, open, (pen, at) =>
          art.drawGate(pen, theme, upright, at),
        );
      }
      moment.ripple(theme.gate, 1, 2.2);
    },
  },
  slide: { ms: 380, sparks: 2 },
  crack: {
    ms: 420,
    below(moment) {
      const { stamps, theme, progress } = moment;
      const slab = stamps.drawing('slab', (pen) => art.drawCracked(pen, theme));
      moment.put(slab, 1 - progress ** 2, 1 - 0.85 * progress, 0, 0.1 * progress);
    },
  },
  treat: {
    ms: 420,
    sparks: 10,
    below: (moment) => moment.ripple(moment.theme.treat, 0.8, 2),
  },
  wayOpens: {
    ms: 480,
    sparks: 6,
    below(moment) {
      const { theme, shown, eased } = moment;
      for (const cell of shown.waysOut)
        moment.replace(cell, 'wayOut', eased, (pen, open) => art.drawWayOut(pen, theme, open));
      for (const cell of shown.waysOut) moment.ripple(theme.wayOut, 1, 4, cell);
    },
  },
  wake: {
    ms: 420,
    atOnce: true,
    below: (moment) => moment.ripple(moment.theme.ghosts[5], 1.2, 3),
  },
  patrol: {
    ms: 320,
    atOnce: true,
    below: (moment) => moment.ripple(moment.theme.ghosts[6], 0.4, 1.1),
  },
  timeUp: { ms: 480, atOnce: true, above: (moment) => moment.ripple(moment.theme.player, 4, 1.2) },
};

/** Places one layer of what the gadgets have lately done. */
export function composeEffects(
  play: PlayState,
  stamps: Stamps,
  shown: ShownTiles,
  layer: 'below' | 'above',
  place: Place,
): void {
  const { popups, run } = play;
  const { glyphs } = stamps.theme;
  const arrival = glyphs ? 0 : run.state.board.rules.playerStepMs / 2;
  const now = play.shownTime();
  let moment: Moment | undefined;
  for (let at = popups.length - 1; at >= 0; at--) {
    const { type, cell, shownAt } = popups[at];
    if (now - shownAt > arrival + LONGEST_EFFECT_MS) return;
    const effect = EFFECTS[type];
    if (!effect) continue;
    // The last frame before a rest stays on show, so nothing in it may be under way.
    if (run.caught || !play.isAnimating() || prefersStillness()) return;
    const progress = (now - shownAt - (effect.atOnce ? 0 : arrival)) / effect.ms;
    if (progress >= 1) continue;
    if (effect.single && popups.findLastIndex((popup) => popup.type === type) > at) continue;
    moment ??= new Moment(stamps, run.state, shown, place);
    moment.cell = cell;
    moment.progress = clamp(progress, 0, 1);
    if (!glyphs) effect[layer]?.(moment);
    // An actor's character hides all of its cell.
    if (layer === (glyphs ? 'above' : 'below')) moment.sparkle(effect.sparks ?? Number(glyphs));
  }
}
