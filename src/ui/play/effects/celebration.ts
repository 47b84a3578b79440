import type { Box } from '../boardLayout';
import type { PlayState } from '../playState';
import { eased, scatter, type Brush } from './brush';

const FIREWORKS = 6;
const FIREWORK_MS = 1000;
const GAP_MS = 170;
const LENGTH_MS = (FIREWORKS - 1) * GAP_MS + FIREWORK_MS;
const STARS = 28;
const WREATH_STARS = 8;

/** Fireworks for a win, the first from the player. They go on behind the result. */
export class Celebration {
  private beganAt: number | undefined;
  private age = Infinity;

  get isUnderWay(): boolean {
    return this.age < LENGTH_MS;
  }

  follow({ phase }: PlayState, now: number, still: boolean): void {
    if (phase === 'winning') this.beganAt ??= now;
    else if (phase !== 'won') this.beganAt = undefined;
    this.age = still || this.beganAt === undefined ? Infinity : now - this.beganAt;
  }

  compose({ run }: PlayState, brush: Brush, view: Box): void {
    const { status, cell, board } = run.state;
    if (status !== 'won') return;
    const { player, ghosts } = brush.stamps.theme;
    const [x, y] = [board.columnOf[cell], board.rowOf[cell]];
    if (brush.still)
      for (let star = 0; star < WREATH_STARS; star++) {
        const angle = (2 * Math.PI * star) / WREATH_STARS;
        brush.glint(ghosts[star % 5], x + 1.4 * Math.cos(angle), y + 1.4 * Math.sin(angle), 0.8);
      }
    const reach = Math.max(1.8, Math.sqrt(view.width * view.height) / 4.6);
    for (let firework = 0; firework < FIREWORKS; firework++) {
      const progress = (this.age - firework * GAP_MS) / FIREWORK_MS;
      if (progress <= 0 || progress >= 1) continue;
      // The rest go round the view, each far from the one before.
      const bearing = firework * 0.8 * Math.PI + cell;
      const atX = firework ? view.left - 0.5 + view.width * (0.5 + 0.3 * Math.cos(bearing)) : x;
      const atY = firework ? view.top - 0.5 + view.height * (0.46 + 0.3 * Math.sin(bearing)) : y;
      burst(brush, firework ? ghosts[firework - 1] : player, atX, atY, reach, progress);
    }
  }
}

function burst(
  brush: Brush,
  colour: string,
  x: number,
  y: number,
  reach: number,
  progress: number,
) {
  const size = Math.min(1.5, 0.3 + reach / 4.5) * Math.min(0.25 + 3 * progress, 1 - 0.5 * progress);
  const fall = 0.3 * reach * progress ** 2;
  brush.ring(colour, x, y, 1 + 1.4 * reach * eased(Math.min(1, 2 * progress)), 1 - 2 * progress);
  for (let star = 0; star < STARS; star++) {
    const angle = (2 * Math.PI * star) / STARS + x;
    const far = reach * eased(progress) * (star % 2 ? 1 : 0.4 + 0.35 * scatter(star + x));
    // Each star has a short tail.
    for (let tail = 2; tail >= 0; tail--) {
      const along = far * (1 - 0.13 * tail * (1 - progress));
      const [atX, atY] = [x + Math.cos(angle) * along, y + Math.sin(angle) * along + fall];
      brush.glint(colour, atX, atY, size * (1 - 0.3 * tail), (1 - progress ** 3) / (1 + tail / 2));
    }
  }
}
