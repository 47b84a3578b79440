import { boardOf } from '../engine/board';
import { step } from '../engine/engine';
import { keyOfMove } from '../engine/replay';
import { startGame } from '../engine/start';
import { copyState, type GameState } from '../engine/state';
import { NONE } from '../geometry';
import { distancesFrom, Graph } from '../level/graph';
import { cellsWith } from '../level/census';
import type { LevelMap } from '../level/levelMap';
import { Tile, TILES, type Gadget } from '../level/tiles';
import { findPar } from '../prover/par';
import { prove } from '../prover/prove';
import { limited, type Work } from '../work';

/** Whether a maze can be won without something, losing no life. Only `undecided` is unproved. */
export type Skipping =
  | { readonly answer: 'skippable'; readonly moves: string; readonly timeMs: number }
  | { readonly answer: 'needed' | 'undecided' };

export interface Effort {
  /** Work for the answer. */
  readonly proof: number;
  /** Work for shortening a route that skips. */
  readonly shortening?: number;
  /** Routes that are tried before any search. */
  readonly known?: readonly string[];
}

const NEEDED = { answer: 'needed' } as const;
const UNDECIDED = { answer: 'undecided' } as const;

/** The engine's word on a route: its time, if it wins with no life lost and `isAllowed` at each step. */
function winningTime(
  level: LevelMap,
  moves: string,
  isAllowed: (state: GameState) => boolean = () => true,
): number | undefined {
  const state = startGame(level);
  for (const move of moves) {
    if (state.status !== 'playing') return undefined;
    step(state, keyOfMove(move));
    if (state.deaths > 0 || !isAllowed(state)) return undefined;
  }
  return state.status === 'won' ? state.time : undefined;
}

/** The same game, but that the player alone has lost the steps for which `isBarred` holds. */
function startBarring(level: LevelMap, isBarred: (from: number, to: number) => boolean): GameState {
  const state = startGame(level);
  const { graphs } = state.board;
  const exits = graphs.player.exits.map((to, exit) => (isBarred(exit >> 2, to) ? NONE : to));
  const board = { ...state.board, graphs: { ...graphs, player: new Graph(exits) } };
  return copyState({ ...state, board });
}

/** Searches a stand-in for the maze. `timeOf` judges each of its routes in the real one. */
function* search(
  start: GameState,
  timeOf: (moves: string) => number | undefined,
  { proof, shortening = 0, known = [] }: Effort,
): Work<Skipping> {
  let best: Skipping = UNDECIDED;
  const offer = ({ moves }: { moves: string }) => {
    const timeMs = timeOf(moves);
    if (timeMs !== undefined && (best.answer !== 'skippable' || timeMs < best.timeMs))
      best = { answer: 'skippable', moves, timeMs };
  };
  for (const moves of known) {
    offer({ moves });
    yield moves.length * (4 + start.ghosts.length);
    if (best !== UNDECIDED) return best;
  }
  if (isCutOff(start)) return NEEDED;
  const verdict = yield* limited(prove(start), proof);
  if (verdict?.verdict !== 'beatable')
    return verdict?.verdict === 'impossible' ? NEEDED : UNDECIDED;
  offer(verdict);
  if (shortening > 0) yield* findPar(start, verdict, offer, { shortening, proof: shortening });
  return best;
}

/** The prover counts on validation to have found this. */
function isCutOff({ board, cell }: GameState): boolean {
  const reach = distancesFrom(board.graphs.player, [cell]);
  const isLost = (goal: number) => reach[goal] === NONE;
  return (
    board.pelletCells.some(isLost) ||
    (board.hasWayOut && cellsWith(board.level, Tile.wayOut).every(isLost))
  );
}

/**
 * Whether the player can win without ever stepping on these cells, or on any tile of one gadget.
 * A portal stands for its pair. The ghosts go where they always do.
 */
export function* winWithout(
  level: LevelMap,
  avoided: readonly number[] | Exclude<Gadget, 'sleeper' | 'patroller'>,
  effort: Effort,
): Work<Skipping> {
  const { twins, pelletOf } = boardOf(level);
  const cells =
    typeof avoided === 'string'
      ? TILES.flatMap(({ tile, gadget }) => (gadget === avoided ? cellsWith(level, tile) : []))
      : avoided;
  const barred = new Set(cells.flatMap((cell) => [cell, twins.get(cell) ?? cell]));
  if (barred.has(level.start) || cells.some((cell) => pelletOf[cell] !== NONE)) return NEEDED;
  const timeOf = (moves: string) => winningTime(level, moves, ({ cell }) => !barred.has(cell));
  const half = { ...effort, proof: effort.proof / 2 };
  // As walls, the cells leave every real route that avoids them as it was, so `needed` is sound. But a
  // wall also stops a slide and lets the player wait, so a route found may fail in the real maze.
  const walled = startBarring(level, (_, to) => barred.has(to));
  const answer = yield* search(walled, timeOf, half);
  if (answer.answer !== 'undecided') return answer;
  // As traps, they allow exactly the real routes, though the search must sit out each trapped game.
  const trapped = startBarring(level, (from) => barred.has(from));
  return yield* search(trapped, timeOf, { ...half, known: [] });
}

/**
 * A power pellet has to be eaten, so this asks whether its fright is needed. It is skipped by a route
 * that eats it last, or that wins both as the maze is and with a plain pellet there. It is needed if
 * the maze is impossible with a plain pellet there.
 */
export function* winWithoutFright(level: LevelMap, pellet: number, effort: Effort): Work<Skipping> {
  const plain = { ...level, cells: level.cells.with(pellet, Tile.pellet) };
  const start = startGame(plain);
  const eatenLast = (moves: string) =>
    winningTime(level, moves, ({ cell, status }) => cell !== pellet || status === 'won');
  const timeOf = (moves: string) =>
    eatenLast(moves) ??
    (winningTime(plain, moves) === undefined ? undefined : winningTime(level, moves));
  const asPlain = yield* search(start, timeOf, effort);
  if (asPlain.answer === 'skippable' || start.board.hasWayOut) return asPlain;
  const asLast = yield* search(
    startBarring(level, (from) => from === pellet),
    eatenLast,
    {
      ...effort,
      known: [],
    },
  );
  return asLast.answer === 'skippable' ? asLast : asPlain;
}
