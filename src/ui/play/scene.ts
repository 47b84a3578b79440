import { frightWarningMs } from '../../game/engine/fright';
import { clamp, DX, DY, NONE } from '../../game/geometry';
import { Tile } from '../../game/level/tiles';
import type { Glide } from '../../game/run/glides';
import type { Run } from '../../game/run/run';
import { ASLEEP, drawSkid } from '../board/actorArt';
import { GAPES, RESTING_GAPE, type Stamp, type Stamps } from '../board/stamps';
import { prefersStillness } from '../storage/settings';
import { isOver, PHASE_MS } from './phases';
import type { PlayState } from './playState';

/** Puts a stamp's centre on a place, in cells. */
export type Place = (stamp: Stamp, x: number, y: number, alpha?: number, scale?: number) => void;

/** Actors take this long to finish their glides before a catch or a win is shown. */
const SETTLE_MS = 200;
export const CHOMPS = [1, 2, 4, 6, 7, 6, 4, 2];
const SWAY_MS = 220;

/** How much of a glide is still to go, from 1 to 0. */
export function glideLeft({ timer, phase }: PlayState, run: Run, glide: Glide): number {
  if (glide.end <= run.clock || glide.end === glide.start || isOver(phase)) return 0;
  const ended = run.caught || run.state.status !== 'playing';
  const settling = ended ? 1 - Math.min(1, timer.elapsed / SETTLE_MS) : 1;
  return Math.min(1, (glide.end - run.clock) / (glide.end - glide.start)) * settling;
}

/** Through a portal, an actor is at the one that it entered until this much of its glide is left. */
const PORTAL_AT = 0.3;

/** Where an actor is, in cells, and how much of its glide is `left`. */
export function positionOf(play: PlayState, run: Run, glide: Glide, stepwise: boolean) {
  const { columnOf, rowOf } = run.state.board;
  const left = stepwise ? 0 : glideLeft(play, run, glide);
  const isEntering = glide.portal !== NONE && left > PORTAL_AT;
  const cell = isEntering ? glide.portal : glide.cell;
  const short = glide.portal === NONE ? left : Math.max(0, left - PORTAL_AT) / (1 - PORTAL_AT);
  return {
    x: columnOf[cell] - DX[glide.direction] * short,
    y: rowOf[cell] - DY[glide.direction] * short,
    left,
  };
}

/** An actor dwindles into one portal, and swells out of the other. */
const presenceAt = (left: number) =>
  left > PORTAL_AT ? Math.min(1, 0.2 + 2 * (left - PORTAL_AT)) : 1 - 2.5 * left;

const isOnIce = ({ state, glides }: Run) => state.board.level.cells[glides[0].from] === Tile.ice;

function chompOf(play: PlayState, run: Run, still: boolean): number {
  if (still || isOnIce(run) || glideLeft(play, run, run.glides[0]) === 0) return RESTING_GAPE;
  const poseMs = Math.max(30, run.state.board.rules.playerStepMs / 4);
  return CHOMPS[Math.floor(run.clock / poseMs) % CHOMPS.length];
}

/** From 0 to 1 through a catch or a win, once the glides are done. */
function endingOf({ run, phase, timer }: PlayState): number {
  if (isOver(phase)) return 1;
  if (!run.caught && run.state.status !== 'won') return 0;
  const length = run.caught ? PHASE_MS.dying : PHASE_MS.winning;
  return clamp((timer.elapsed - SETTLE_MS) / (length - 2 * SETTLE_MS), 0, 1);
}

/** Lists everything that moves, back to front. */
export function composeScene(play: PlayState, stamps: Stamps, place: Place): void {
  const { run, rival } = play;
  const { state, glides } = run;
  const { level, columnOf, rowOf } = state.board;
  const { glyphs } = stamps.theme;
  const still = prefersStillness();
  const placeActor = (of: Run, glide: Glide, stamp: Stamp, alpha = 1, share = 1) => {
    const { x, y, left } = positionOf(play, of, glide, glyphs);
    const presence = glide.portal === NONE ? share : share * presenceAt(left);
    const opacity = still ? alpha * presence : alpha;
    const scale = still ? 1 : presence;
    place(stamp, x, y, opacity, scale);
    // Halfway through a tunnel, it shows at both ends.
    const wrapX = x < 0 ? level.width : x > level.width - 1 ? -level.width : 0;
    const wrapY = y < 0 ? level.height : y > level.height - 1 ? -level.height : 0;
    if (wrapX || wrapY) place(stamp, x + wrapX, y + wrapY, opacity, scale);
  };
  const placePlayer = (of: Run, gape: number, alpha: number, share = 1) =>
    placeActor(of, of.glides[0], stamps.player(of.glides[0].direction, gape), alpha, share);
  const ending = endingOf(play);

  if (state.fruitUntil > run.clock && state.fruitUntil > 0)
    place(stamps.fruit(), columnOf[level.start], rowOf[level.start]);
  if (rival) placePlayer(rival, chompOf(play, rival, still), 0.4);

  const { direction, cell } = glides[0];
  const { x, y, left } = positionOf(play, run, glides[0], glyphs);
  if (left > 0 && !still && isOnIce(run)) {
    const skid = stamps.drawing(`skid${direction}`, (pen) => drawSkid(pen, direction));
    place(skid, x - DX[direction] * 0.85, y - DY[direction] * 0.85);
  }
  // A winner goes off through the way out.
  const share = level.cells[cell] === Tile.wayOut && !glyphs ? 1 - ending : 1;
  if (!run.caught) placePlayer(run, chompOf(play, run, still), 1, share);

  const warning = state.frightUntil - run.clock <= frightWarningMs(state.board.rules);
  const sway = still ? 0 : Math.floor(run.clock / SWAY_MS) & 1;
  for (let index = 0; index < state.ghosts.length; index++) {
    const { mode } = state.ghosts[index];
    const glide = glides[index + 1];
    const stamp = stamps.ghost(
      level.ghosts[index].look,
      mode === 'frightened' && warning ? 'warning' : mode,
      glide.asleep ? ASLEEP : glide.direction,
      sway,
    );
    placeActor(run, glide, stamp, 1 - ending * (run.caught ? 0.55 : 1));
  }
  if (run.caught && ending < 1) {
    const gape = still ? RESTING_GAPE : Math.round(RESTING_GAPE + ending * (GAPES - RESTING_GAPE));
    placePlayer(run, gape, still ? 1 - ending : 1);
  }

  const wanted = run.pressed === NONE ? state.wanted : run.pressed;
  if (!run.caught && state.status !== 'won' && wanted !== NONE && wanted !== state.direction)
    place(stamps.arrow(wanted), x + DX[wanted] * 0.9, y + DY[wanted] * 0.9);
}
