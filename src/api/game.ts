import { step } from '../game/engine/engine';
import { startGame as startState } from '../game/engine/start';
import { copyState, type GameState, type Status } from '../game/engine/state';
import type { LevelMap } from '../game/level/levelMap';
import { api } from '../messages/en/api';
import { checkMaze, shown } from './arguments';
import { keyOf, type Move } from './moves';
import { redraw, type Drawing } from './rows';
import { viewOf, type View } from './view';

/** A game against the built-in ghosts, which moves only when it is stepped. */
export interface Game {
  readonly status: Status;
  readonly score: number;
  /** Plays one move of a replay: the ghosts that are due, then the player. Does nothing once it is over. */
  step(move: Move): void;
  /** A game with the same future, luck included, that can be stepped apart from this one. */
  copy(): Game;
  view(): View;
}

class SteppedGame implements Game {
  readonly #state: GameState;
  #drawing: Drawing | undefined;

  constructor(state: GameState, drawing?: Drawing) {
    this.#state = state;
    this.#drawing = drawing;
  }

  static stateOf(game: Game): GameState {
    return (game as SteppedGame).#state;
  }

  get status(): Status {
    return this.#state.status;
  }

  get score(): number {
    return this.#state.score;
  }

  step(move: Move): void {
    const key = keyOf(move);
    if (key === undefined) throw new TypeError(api.notAMove(shown(move)));
    step(this.#state, key);
  }

  copy(): Game {
    return new SteppedGame(copyState(this.#state), this.#drawing);
  }

  view(): View {
    this.#drawing = redraw(this.#state, this.#drawing);
    return viewOf(this.#state, this.#drawing.rows);
  }
}

/** @internal */
export const gameOn = (state: GameState): Game => new SteppedGame(state);

/** @internal */
export const stateOf = (game: Game): GameState => SteppedGame.stateOf(game);

export function startGame(maze: LevelMap): Game {
  checkMaze(maze);
  return gameOn(startState(maze));
}
