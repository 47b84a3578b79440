import { playMoves } from '../../game/engine/replay';
import { startGame } from '../../game/engine/state';
import type { LevelMap } from '../../game/level/levelMap';
import type { Shared } from '../../game/link/code';
import { longestRun, tidyMoves } from '../../game/link/runCode';
import type { PlayState } from './playStore';

/** The maze, with the run too if it was a real win that the receiver's engine will confirm. */
export function sharedOf(level: LevelMap, { phase, practice, run }: PlayState): Shared {
  const { moves } = run;
  const counts = phase === 'won' && !practice && moves.length <= longestRun(level);
  // A campaign may have lent it lives that the maze alone does not give.
  if (!counts || playMoves(startGame(level), moves).status !== 'won')
    return { kind: 'maze', draft: level };
  return { kind: 'run', draft: level, moves: tidyMoves(level, moves) };
}
