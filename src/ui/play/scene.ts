import { FRIGHT_WARNING_MS } from '../../game/engine/fright';
import { clamp, DX, DY, NONE } from '../../game/geometry';
import type { LevelMap } from '../../game/level/levelMap';
import type { Glide } from '../../game/run/glides';
import type { Run } from '../../game/run/run';
import { GAPES, RESTING_GAPE, type Stamp, type Stamps } from '../board/stamps';
import { messages } from '../language/messages';
import { prefersStillness } from '../storage/settings';
import { isOver, PHASE_MS, type PlayState } from './playStore';

/** Puts a stamp's centre on a place, in cells. */
export type Place = (stamp: Stamp, x: number, y: number, alpha?: number) => void;

/** Actors take this long to finish their glides before a catch or a win is shown. */
const SETTLE_MS = 200;
const POPUP_MS = 900;
const CHOMPS = [1, 2, 4, 6, 7, 6, 4, 2];
const SWAY_MS = 220;

/** How much of a glide is still to go, from 1 to 0. */
export function glideLeft({ timer, phase }: PlayState, run: Run, glide: Glide): number {
  if (glide.end <= run.clock || glide.end === glide.start || isOver(phase)) return 0;
  const ended = run.caught || run.state.status !== 'playing';
  const settling = ended ? 1 - Math.min(1, timer.elapsed / SETTLE_MS) : 1;
  return Math.min(1, (glide.end - run.clock) / (glide.end - glide.start)) * settling;
}

export function positionOf(
  play: PlayState,
  run: Run,
  glide: Glide,
  stepwise: boolean,
): [number, number] {
  const { columnOf, rowOf } = run.state.board;
  const left = stepwise ? 0 : glideLeft(play, run, glide);
  return [
    columnOf[glide.cell] - DX[glide.direction] * left,
    rowOf[glide.cell] - DY[glide.direction] * left,
  ];
}

/** Draws the everyday sprites ahead of need, so that the first seconds of play do not stutter. */
export function prepareStamps(stamps: Stamps, { ghosts }: LevelMap): void {
  for (let direction = 0; direction < 4; direction++) {
    stamps.arrow(direction);
    for (const gape of CHOMPS) stamps.player(direction, gape);
    for (const { look } of ghosts)
      for (const sway of [0, 1]) stamps.ghost(look, 'hunting', direction, sway);
  }
}

/** Lists everything that moves, back to front. */
export function composeScene(play: PlayState, stamps: Stamps, place: Place): void {
  const { run, rival, phase, timer, popups } = play;
  const { state, glides } = run;
  const { level, columnOf, rowOf } = state.board;
  const still = prefersStillness();
  const placeActor = (of: Run, glide: Glide, stamp: Stamp, alpha = 1) => {
    const [x, y] = positionOf(play, of, glide, stamps.theme.glyphs);
    place(stamp, x, y, alpha);
    // Halfway through a tunnel, it shows at both ends.
    const wrapX = x < 0 ? level.width : x > level.width - 1 ? -level.width : 0;
    const wrapY = y < 0 ? level.height : y > level.height - 1 ? -level.height : 0;
    if (wrapX || wrapY) place(stamp, x + wrapX, y + wrapY, alpha);
  };
  const chomp = (of: Run) => {
    const left = glideLeft(play, of, of.glides[0]);
    return left === 0 || still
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
  if (!run.caught) placeActor(run, player, stamps.player(player.direction, chomp(run)));

  const warning = state.frightUntil - run.clock <= FRIGHT_WARNING_MS;
  const sway = still ? 0 : Math.floor(run.clock / SWAY_MS) & 1;
  for (let index = 0; index < state.ghosts.length; index++) {
    const { mode } = state.ghosts[index];
    const glide = glides[index + 1];
    const stamp = stamps.ghost(
      level.ghosts[index].look,
      mode === 'frightened' && warning ? 'warning' : mode,
      glide.direction,
      sway,
    );
    placeActor(run, glide, stamp, 1 - ending * (run.caught ? 0.55 : 1));
  }
  if (run.caught && ending < 1) {
    const gape = still ? RESTING_GAPE : Math.round(RESTING_GAPE + ending * (GAPES - RESTING_GAPE));
    placeActor(run, player, stamps.player(player.direction, gape), still ? 1 - ending : 1);
  }

  const [x, y] = positionOf(play, run, player, stamps.theme.glyphs);
  const wanted = run.pressed === NONE ? state.wanted : run.pressed;
  if (!isEnding && wanted !== NONE && wanted !== state.direction)
    place(stamps.arrow(wanted), x + DX[wanted] * 0.9, y + DY[wanted] * 0.9);
  if (state.status === 'won' && ending > 0 && ending < 1 && !still) {
    for (let spark = 0; spark < 12; spark++) {
      const [angle, reach] = [(spark * Math.PI) / 6, (2 + (spark % 2)) * Math.sqrt(ending)];
      place(
        stamps.spark(spark % 5),
        x + Math.cos(angle) * reach,
        y + Math.sin(angle) * reach,
        1 - ending ** 2,
      );
    }
  }
  for (const { cell, time, type, points } of popups) {
    const age = (run.clock - time) / POPUP_MS;
    if (age >= 1 || isEnding) continue;
    const label = stamps.label(type === 'life' ? messages().play.extraLifePopup : String(points));
    place(
      label,
      columnOf[cell],
      Math.max(0, rowOf[cell] - 0.6 - (still ? 0 : age)),
      Math.min(1, 3 - 3 * age),
    );
  }
}
