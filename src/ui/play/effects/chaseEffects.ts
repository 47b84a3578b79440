import { clamp, DX, DY } from '../../../game/geometry';
import type { RunEvent } from '../../../game/run/highlights';
import { WHITE } from '../../board/pen';
import { messages } from '../../language/messages';
import type { PlayState } from '../playState';
import { eased, scatter, type Brush } from './brush';

/** What the first ghost of a chain gets, and each after it. Sizes are in cells. */
const LINKS = [
  { colour: WHITE, reach: 1.5, glints: 8, letters: 0.6 },
  { colour: '#6ee7ff', reach: 2.1, glints: 12, letters: 0.72 },
  { colour: '#9dff8a', reach: 2.7, glints: 16, letters: 0.86 },
  { colour: '#ffd84d', reach: 3.5, glints: 24, letters: 1.05 },
];
const BURST_MS = 560;
/** A crowd can be eaten at one bite. */
const MOST_BURSTS = 4;
const LABEL_MS = { live: 900, turns: 600 };
const NEAR_MISS_MS = 420;
const SPARKS = 9;

const linkOf = ({ chain = 1 }: RunEvent) => LINKS[Math.min(chain, LINKS.length) - 1];

/** Rings and stars for a power pellet, and for each ghost of a chain. */
export function composeBursts(play: PlayState, brush: Brush): void {
  const { popups, run } = play;
  const { columnOf, rowOf } = run.state.board;
  const now = play.shownTime();
  for (let at = popups.length - 1, bursts = 0; at >= 0 && bursts < MOST_BURSTS; at--) {
    const popup = popups[at];
    const progress = (now - popup.shownAt) / BURST_MS;
    if (progress >= 1) return;
    if (popup.type !== 'ghost' && popup.type !== 'power') continue;
    // The last frame before a rest stays on show, so nothing in it may be under way.
    if (run.caught || !play.isAnimating()) return;
    bursts++;
    const [x, y] = [columnOf[popup.cell], rowOf[popup.cell]];
    const spread = brush.still ? 0.7 : eased(progress);
    const fade = 1 - progress ** 2;
    if (popup.type === 'power') {
      brush.ring(WHITE, x, y, 1 + 4 * spread, 1 - progress);
      continue;
    }
    const { colour, reach, glints } = linkOf(popup);
    brush.ring(colour, x, y, 1 + 1.5 * reach * spread, 1 - progress);
    for (let glint = 0; glint < glints; glint++) {
      const angle = (2 * Math.PI * glint) / glints + popup.cell;
      const far = 0.4 + reach * spread * (glint % 2 ? 1 : 0.62);
      const size = (glint % 2 ? 0.95 : 0.65) * (1 - 0.4 * spread);
      brush.glint(colour, x + Math.cos(angle) * far, y + Math.sin(angle) * far, size, fade);
    }
  }
}

/** Sparks fly from where a ghost all but caught the player. */
export function composeNearMiss(play: PlayState, brush: Brush): void {
  const { run } = play;
  const { nearMiss } = run.highlights;
  if (!nearMiss || run.isStopped) return;
  const progress = (run.clock - nearMiss.time) / NEAR_MISS_MS;
  if (progress < 0 || progress >= 1) return;
  const { columnOf, rowOf } = run.state.board;
  const { cell, direction, time } = nearMiss;
  const spread = brush.still ? 0.6 : eased(progress);
  const heading = Math.atan2(DY[direction], DX[direction]);
  for (let spark = 0; spark < SPARKS; spark++) {
    // To both sides, since the player is ahead and the ghost behind.
    const angle = heading + (spark % 2 ? 1 : -1) * (1 + 1.3 * (spark / SPARKS));
    const far = 0.45 + (0.6 + 1.3 * scatter(time + spark)) * spread;
    const x = columnOf[cell] + Math.cos(angle) * far;
    const y = rowOf[cell] + Math.sin(angle) * far;
    const colour = spark % 3 ? '#ffb13d' : '#fff3b0';
    brush.glint(colour, x, y, 0.95 - 0.45 * spread, 1 - progress ** 3);
  }
}

function labelOf({ type, points }: RunEvent): string | undefined {
  if (type === 'life') return messages().play.extraLifePopup;
  if (type === 'wake') return '!';
  return type === 'ghost' || type === 'fruit' || type === 'treat' ? String(points) : undefined;
}

export function composeLabels(play: PlayState, { stamps, place, still }: Brush): void {
  const { popups, run } = play;
  const { columnOf, rowOf, rules, level } = run.state.board;
  if (run.caught || run.state.status === 'won') return;
  const now = play.shownTime();
  for (let at = popups.length - 1; at >= 0; at--) {
    const popup = popups[at];
    const age = (now - popup.shownAt) / LABEL_MS[rules.clock];
    if (age >= 1) return;
    const text = labelOf(popup);
    // A sleeper that wakes in a fright is no alarm, and would clash with its points.
    if (!text || (popup.type === 'wake' && run.state.frightUntil > 0)) continue;
    const { colour, letters } = linkOf(popup);
    const margin = Math.min(text.length * letters, level.width) / 2 - 0.5;
    const x = clamp(columnOf[popup.cell], margin, level.width - 1 - margin);
    // Clear of the player: above, unless that is off the board.
    const row = rowOf[popup.cell];
    const lift =
      (1 + (still ? 0.2 : 0.7 * eased(age))) * (row < 2 && level.height > row + 2 ? -1 : 1);
    const swell = still ? 1 : Math.min(1, 0.5 + 5 * age);
    place(stamps.label(text, letters, colour), x, Math.max(0, row - lift), 3 - 3 * age, swell);
  }
}
