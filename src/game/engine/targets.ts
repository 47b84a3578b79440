import { DX, DY, NONE, RIGHT, UP } from '../geometry';
import type { Behaviour } from '../level/tiles';
import type { GameState } from './state';
import { isScattering } from './waves';

/** A place to head for; it may be a wall, or off the grid. */
export interface Target {
  readonly x: number;
  readonly y: number;
}

interface Personality {
  /** 0 or 1 along each axis. A ghost with no corner never scatters. */
  readonly corner?: Target;
  /** Where it heads while chasing; undefined sends it to its corner. */
  chase(state: GameState, ghostCell: number): Target | undefined;
}

const SHY_CELLS = 8;

/** A wanderer chooses at random, and a patroller keeps to its round. */
const PERSONALITIES: Record<Behaviour, Personality | undefined> = {
  wanderer: undefined,
  patroller: undefined,
  sleeper: { chase: (state) => ahead(state, 0) },
  chaser: { corner: { x: 1, y: 0 }, chase: (state) => ahead(state, 0) },
  ambusher: { corner: { x: 0, y: 0 }, chase: (state) => ahead(state, 4) },
  flanker: {
    corner: { x: 1, y: 1 },
    chase(state, ghostCell) {
      const { firstChaser, columnOf, rowOf } = state.board;
      const from = firstChaser === NONE ? ghostCell : state.ghosts[firstChaser].cell;
      const pivot = ahead(state, 2);
      return { x: 2 * pivot.x - columnOf[from], y: 2 * pivot.y - rowOf[from] };
    },
  },
  shy: {
    corner: { x: 0, y: 1 },
    chase(state, ghostCell) {
      const player = ahead(state, 0);
      const bold = state.board.rules.lineup === 'arcade' ? SHY_CELLS ** 2 : SHY_CELLS;
      return remoteness(state, ghostCell, player) >= bold ? player : undefined;
    },
  },
};

/** For a player facing up, "ahead" is as far left as up, as in the arcade machine. */
function ahead({ board, cell, direction }: GameState, cells: number): Target {
  const facing = direction === NONE ? RIGHT : direction;
  return {
    x: board.columnOf[cell] + cells * (facing === UP ? -1 : DX[facing]),
    y: board.rowOf[cell] + cells * DY[facing],
  };
}

/** Manhattan distance in the classic line-up; squared straight-line distance in the arcade one. */
export function remoteness({ board }: GameState, cell: number, target: Target): number {
  const dx = board.columnOf[cell] - target.x;
  const dy = board.rowOf[cell] - target.y;
  return board.rules.lineup === 'arcade' ? dx * dx + dy * dy : Math.abs(dx) + Math.abs(dy);
}

/** Where a ghost is heading, or undefined when it is not hunting or chooses at random. */
export function targetOf(state: GameState, index: number): Target | undefined {
  const { level } = state.board;
  const ghost = state.ghosts[index];
  const personality = PERSONALITIES[level.ghosts[index].behaviour];
  if (!personality || ghost.mode !== 'hunting' || ghost.asleep) return undefined;
  const { corner } = personality;
  const chased =
    corner && isScattering(state, index) ? undefined : personality.chase(state, ghost.cell);
  return (
    chased ?? (corner && { x: corner.x * (level.width - 1), y: corner.y * (level.height - 1) })
  );
}
