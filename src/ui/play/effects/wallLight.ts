import { frightWarningMs } from '../../../game/engine/fright';
import type { Run } from '../../../game/run/run';
import type { PlayState } from '../playState';

type Tint = 'plain' | 'powered' | 'warning' | 'won';
/** There are few, since a wall is painted again at each change. */
export type Look = Tint | 'faltering' | `${'powered' | 'won'}${'Crest' | 'Wake'}`;

/** A wave's length, and so the least time between changes: this is what limits flashing. */
const WAVE_MS = 720;
/** How long its crest takes to pass one wall. */
const CREST_MS = 240;
/** The share of that time for which a wall is at its brightest. */
const PEAK = 0.4;
/** It is spent by this many cells out, and walls beyond change together. */
const WAVE_CELLS = 22;
/** Power that is running out is off for this long, and then falters on for as long. */
const FALTER_MS = 500;

function tintOf({ state, clock }: Run): Tint {
  if (state.status !== 'playing') return state.status === 'won' ? 'won' : 'plain';
  const left = state.frightUntil - Math.max(0, clock);
  return left <= 0 ? 'plain' : left > frightWarningMs(state.board.rules) ? 'powered' : 'warning';
}

/** The walls' answer to the game. It follows what a run is, not its events, so it can go back too. */
export class WallLight {
  /** Goes up whenever some wall may look different. */
  version = 0;
  /** What the walls are, or are turning to. */
  private tint: Tint = 'plain';
  private before: Tint = 'plain';
  private frightUntil = 0;
  private changedAt = -WAVE_MS;
  /** Of the wave that is under way, if one is. */
  private waveAge: number | undefined;
  private x = 0;
  private y = 0;
  private falters = false;

  /** The last frame before a rest stays on show, so with nothing `moving` the light is settled. */
  follow({ run, phase }: PlayState, now: number, still: boolean, moving: boolean): void {
    const { frightUntil, board, cell } = run.state;
    const tint = tintOf(run);
    const lively = moving && !still && phase !== 'rewinding';
    const isRenewed = tint === 'powered' && frightUntil > this.frightUntil;
    if ((tint !== this.tint || isRenewed) && (!moving || now - this.changedAt >= WAVE_MS)) {
      this.before = this.tint;
      this.tint = tint;
      this.frightUntil = frightUntil;
      this.changedAt = moving ? now : now - WAVE_MS;
      this.waveAge = tint === 'powered' || tint === 'won' ? 0 : undefined;
      this.x = board.columnOf[cell];
      this.y = board.rowOf[cell];
      this.version++;
    }
    const age = now - this.changedAt;
    if (this.waveAge !== undefined) {
      this.waveAge = lively && age < WAVE_MS ? age : undefined;
      this.version++;
    }
    const falters = lively && this.tint === 'warning' && age % (2 * FALTER_MS) >= FALTER_MS;
    if (falters !== this.falters) this.version++;
    this.falters = falters;
  }

  lookAt(x: number, y: number): Look {
    const { tint, waveAge } = this;
    if (tint === 'plain' || tint === 'warning') return this.falters ? 'faltering' : tint;
    if (waveAge === undefined) return tint;
    const way = Math.min(1, Math.sqrt((x - this.x) ** 2 + (y - this.y) ** 2) / WAVE_CELLS);
    const passed = (waveAge - way * (WAVE_MS - CREST_MS)) / CREST_MS;
    if (passed <= 0) return this.before;
    if (passed >= 1) return tint;
    if (passed < PEAK) return tint === 'won' ? 'wonCrest' : 'poweredCrest';
    return tint === 'won' ? 'wonWake' : 'poweredWake';
  }
}
