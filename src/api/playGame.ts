import type { LevelMap } from '../game/level/levelMap';
import { checkFunction, checkMaze, checkOptions } from './arguments';
import { botPlayer } from './botPlayer';
import type { GhostFunction, PlayerFunction } from './functions';
import type { Move } from './moves';
import type { Outcome, Terms } from './outcome';
import { questionsOf } from './questions';

export interface PlayOptions extends Terms {
  /** Without one, `botPlayer(seed)` plays. */
  readonly player?: PlayerFunction;
  /** Without one, the built-in ghosts hunt. */
  readonly ghost?: GhostFunction;
}

/** Plays a whole game. The same maze, options and answers always give the same one. */
export function playGame(maze: LevelMap, options: PlayOptions = {}): Outcome {
  checkMaze(maze);
  checkOptions(options, ['player', 'ghost', 'seed', 'patience']);
  const { seed = maze.rules.seed, player = botPlayer(seed), ghost } = options;
  checkFunction('player', player);
  checkFunction('ghost', ghost);
  const questions = questionsOf(maze, { ghost: !!ghost }, options);
  for (let answer: Move | undefined; ;) {
    const { done, value: asked } = questions.next(answer);
    if (done) return asked;
    if (asked.kind === 'player') answer = player(asked.view, asked.copy);
    else if (asked.kind === 'ghost') answer = ghost?.(asked.view, asked.index, asked.ways);
  }
}
