import { Go } from '../game/difficulty/go';
import { advanceToGhost, playGhost, playUpToPlayer } from '../game/engine/engine';
import { huntingWays } from '../game/engine/ghosts';
import { startGame } from '../game/engine/start';
import type { GameState } from '../game/engine/state';
import { NONE } from '../game/geometry';
import type { LevelMap } from '../game/level/levelMap';
import { api } from '../messages/en/api';
import { checkWhole, MOST_SEED, shown } from './arguments';
import { gameOn, type Game } from './game';
import { DIRECTIONS_IN, keyOf, moveOf, type Direction, type Move } from './moves';
import type { Outcome, Terms } from './outcome';
import type { View } from './view';

export type Question =
  | { readonly kind: 'player'; readonly view: View; readonly copy: () => Game }
  | {
      readonly kind: 'ghost';
      readonly view: View;
      readonly index: number;
      readonly ways: readonly Direction[];
    }
  /** For drawing the game, at its start and after each player step. It needs no answer. */
  | { readonly kind: 'watch'; readonly state: GameState };

/** Which questions to ask beside the player's. Unless they are asked about, our ghosts hunt. */
export interface Asked {
  readonly ghost?: boolean;
  readonly watch?: boolean;
}

function keyAnswered(answer: unknown, who: 'player' | 'ghost', { turn }: View): number {
  const key = keyOf(answer);
  if (key === undefined) throw new TypeError(api.badAnswer(who, turn, shown(answer)));
  return key;
}

/** A whole game, which stops at each question until `next` brings its answer, however late. */
export function* questionsOf(
  maze: LevelMap,
  asked: Asked,
  { seed = maze.rules.seed, patience }: Terms = {},
): Generator<Question, Outcome, Move | undefined> {
  checkWhole('seed', seed, 0, MOST_SEED);
  checkWhole('patience', patience, 1, Number.MAX_SAFE_INTEGER);
  // Only the luck differs from seed to seed, so the games share the maze's tables.
  const state = startGame(maze);
  state.random = seed | 0;
  const game = gameOn(state);
  const copy = () => game.copy();
  const go = new Go(state, undefined, patience);
  let moves = '';
  let illegalGhostMoves = 0;

  if (asked.watch) yield { kind: 'watch', state };
  while (!go.isOver) {
    if (!asked.ghost) playUpToPlayer(state);
    for (let index; asked.ghost && (index = advanceToGhost(state)) !== NONE;) {
      const legal = huntingWays(state, index);
      let way = NONE;
      if (legal !== 0) {
        const view = game.view();
        const answer = yield { kind: 'ghost', view, index, ways: DIRECTIONS_IN[legal] };
        way = keyAnswered(answer, 'ghost', view);
      }
      if (way !== NONE && (legal & (1 << way)) === 0) {
        illegalGhostMoves++;
        way = NONE;
      }
      playGhost(state, index, way);
    }
    let key = NONE;
    if (state.status === 'playing') {
      const view = game.view();
      key = keyAnswered(yield { kind: 'player', view, copy }, 'player', view);
    }
    go.step(key);
    moves += moveOf(key);
    if (asked.watch) yield { kind: 'watch', state };
  }
  const { status, score, time: timeMs, pelletsLeft, lives } = state;
  return {
    status: status === 'playing' ? 'stalled' : status,
    score,
    timeMs,
    pelletsLeft,
    lives,
    moves,
    illegalGhostMoves,
    maze: Object.freeze({ ...maze, rules: Object.freeze({ ...maze.rules, seed }) }),
  };
}
