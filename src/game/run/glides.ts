import type { GameState } from '../engine/state';
import { NONE, RIGHT } from '../geometry';
import { adjacent } from '../level/edges';
import type { Rules } from '../level/rules';

/** An actor's latest move, as it is shown: it goes from `from` to `cell`. */
export interface Glide {
  cell: number;
  from: number;
  /** The portal that it entered to land on `cell`, or NONE. */
  portal: number;
  /** Kept here because a catch sends sleepers back to sleep before it has been shown. */
  asleep: boolean;
  direction: number;
  /** Equal when it is standing still. */
  start: number;
  end: number;
  /** When its next glide would start. */
  nextMoveAt: number;
}

const facing = (direction: number) => (direction === NONE ? RIGHT : direction);

const isAsleep = ({ ghosts }: GameState, actor: number) => actor > 0 && ghosts[actor - 1].asleep;

/** How long a glide can last, in milliseconds. The eyes of an eaten ghost move at double speed. */
export const glideSpans = ({ playerStepMs, ghostStepMs, frightenedStepMs }: Rules) => ({
  shortest: Math.min(playerStepMs, ghostStepMs / 2, frightenedStepMs),
  longest: Math.max(playerStepMs, ghostStepMs, frightenedStepMs),
});

/** The player's, then each ghost's. */
export const standingGlides = (state: GameState): Glide[] =>
  [state, ...state.ghosts].map(({ cell, direction, nextMoveAt }, index) => ({
    cell,
    from: cell,
    portal: NONE,
    asleep: isAsleep(state, index),
    direction: facing(direction),
    start: 0,
    end: 0,
    nextMoveAt,
  }));

/** Exact as long as nobody has moved twice since the last call. */
export function updateGlides(glides: readonly Glide[], state: GameState): void {
  for (let index = 0; index < glides.length; index++) {
    const { cell, direction, nextMoveAt } = index === 0 ? state : state.ghosts[index - 1];
    const glide = glides[index];
    if (cell !== glide.cell) {
      const ahead = adjacent(state.board.level, glide.cell, direction);
      glide.portal = state.board.twins.get(ahead) === cell ? ahead : NONE;
      const walked = ahead === cell || glide.portal !== NONE;
      glide.from = glide.cell;
      glide.cell = cell;
      glide.start = glide.nextMoveAt;
      glide.end = walked ? nextMoveAt : glide.start;
    }
    glide.direction = facing(direction);
    glide.asleep = isAsleep(state, index);
    glide.nextMoveAt = nextMoveAt;
  }
}
