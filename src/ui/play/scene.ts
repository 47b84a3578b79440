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

export function positionOf(
  play: PlayState,
  run: Run,
  glide: Glide,
  stepwise: boolean,
): [number, number] {
  const { columnOf, rowOf } = run.state.board;
  const left = stepwise ? 0 : glideLeft(play, run, glide);
  const isEntering = glide.portal !== NONE && left > PORTAL_AT;
  const cell = isEntering ? glide.portal : glide.cell;
  const short = glide.portal === NONE ? left : Math.max(0, left - PORTAL_AT) / (1 - PORTAL_AT);
  return [columnOf[cell] - DX[glide.direction] * short, rowOf[cell] - DY[glide.direction] * short];
}

/** Lists everything that moves, back to front. */
export function composeScene(play: PlayState, stamps: Stamps, place: Place): void {
  const { run, rival, phase, timer } = play;
  const { state, glides } = run;
  const { level, columnOf, rowOf } = state.board;
  const { glyphs } = stamps.theme;
  const still = prefersStillness();
  const placeActor = (of: Run, glide: Glide, stamp: Stamp, alpha = 1, share = 1) => {
    const [x, y] = positionOf(play, of, glide, glyphs);
    const left = glide.portal === NONE || glyphs ? 0 : glideLeft(play, of, glide);
    // It dwindles into one portal, and swells out of the other.
    const presence = left > PORTAL_AT ? Math.min(1, 0.2 + 2 * (left - PORTAL_AT)) : 1 - 2.5 * left;
    const [opacity, scale] = still ? [alpha * presence * share, 1] : [alpha, presence * share];
    place(stamp, x, y, opacity, scale);
    // Halfway through a tunnel, it shows at both ends.
    const wrapX = x < 0 ? level.width : x > level.width - 1 ? -level.width : 0;
    const wrapY = y < 0 ? level.height : y > level.height - 1 ? -level.height : 0;
    if (wrapX || wrapY) place(stamp, x + wrapX, y + wrapY, opacity, scale);
  };
  const isOnIce = ({ from }: Glide) => level.cells[from] === Tile.ice;
  const chomp = (of: Run) => {
    const left = glideLeft(play, of, of.glides[0]);
    return left === 0 || still || isOnIce(of.glides[0])
      ? RESTING_GAPE
      : CHOMPS[Math.floor((of.clock / Math.max(30, level.rules.playerStepMs / 4)) % CHOMPS.length)];
  };
  // From 0 to 1 through the ending, once the glides are done.
  const length = run.caught ? PHASE_MS.dying : PHASE_MS.winning;
  const isEnding = run.caught || state.status === 'won';
  const ending = isOver(phase)
    ? 1
    : isEnding
      ? clamp((timer.elapsed - SETTLE_MS) / (length - 2 * SETTLE_MS), 0, 1)
      : 0;

  if (state.fruitUntil > run.clock && state.fruitUntil > 0)
    place(stamps.fruit(), columnOf[level.start], rowOf[level.start]);
  if (rival)
    placeActor(rival, rival.glides[0], stamps.player(rival.glides[0].direction, chomp(rival)), 0.4);

  const [player] = glides;
  const [x, y] = positionOf(play, run, player, glyphs);
  if (isOnIce(player) && !still && !glyphs && glideLeft(play, run, player) > 0) {
    const { direction } = player;
    const skid = stamps.drawing(`skid${direction}`, (pen) => drawSkid(pen, direction));
    place(skid, x - DX[direction] * 0.85, y - DY[direction] * 0.85);
  }
  // A winner goes off through the way out.
  const share = level.cells[player.cell] === Tile.wayOut && !glyphs ? 1 - ending : 1;
  if (!run.caught) placeActor(run, player, stamps.player(player.direction, chomp(run)), 1, share);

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
    placeActor(run, player, stamps.player(player.direction, gape), still ? 1 - ending : 1);
  }

  const wanted = run.pressed === NONE ? state.wanted : run.pressed;
  if (!isEnding && wanted !== NONE && wanted !== state.direction)
    place(stamps.arrow(wanted), x + DX[wanted] * 0.9, y + DY[wanted] * 0.9);
}
