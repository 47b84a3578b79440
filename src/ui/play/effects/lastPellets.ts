import type { Marks } from '../../../game/engine/cellSet';
import { hasPellet } from '../../../game/engine/pellets';
import type { GameState } from '../../../game/engine/state';
import { circle, WHITE } from '../../board/pen';
import type { PlayState } from '../playState';
import { eased, type Brush } from './brush';

/** Pellets are the last when there are no more than this many, nor than this share of the maze's. */
const LAST = { count: 10, share: 0.2 };
const PING_MS = 1300;

/** Makes the last few pellets easy to find. */
export class LastPellets {
  cells: readonly number[] = [];
  private pellets: Marks | undefined;

  follow(state: GameState): void {
    if (state.pellets === this.pellets) return;
    this.pellets = state.pellets;
    const { pelletCells } = state.board;
    const areLast =
      state.pelletsLeft <= Math.min(LAST.count, Math.ceil(LAST.share * (pelletCells.length - 1)));
    this.cells = areLast ? pelletCells.filter((cell) => hasPellet(state, cell)) : [];
  }

  compose(play: PlayState, brush: Brush, now: number): void {
    if (this.cells.length === 0) return;
    const { stamps } = brush;
    const { columnOf, rowOf } = play.run.state.board;
    const colour = stamps.theme.player;
    // Hollow, so that the pellet shows for what it is.
    const halo = stamps.drawing('halo', (pen) =>
      pen.line(`${colour}45`, 5, circle(0, 0, 10)).line(WHITE, 1.6, circle(0, 0, 10.5)),
    );
    const ping = brush.still || !play.isAnimating() ? 1 : (now % PING_MS) / PING_MS;
    for (const cell of this.cells) {
      brush.place(halo, columnOf[cell], rowOf[cell]);
      brush.ring(colour, columnOf[cell], rowOf[cell], 0.9 + 1.1 * eased(ping), 0.9 * (1 - ping));
    }
  }
}
