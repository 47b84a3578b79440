import { playMoves, type Ending } from '../../game/engine/replay';
import { startGame } from '../../game/engine/start';
import type { LevelMap } from '../../game/level/levelMap';
import type { Shared } from '../../game/link/code';
import { longestRun, tidyMoves } from '../../game/link/runCode';
import type { PlayState } from './playState';

/** A run that came in a link, with its sender's nickname. */
export interface Rival {
  readonly moves: string;
  readonly end: Ending;
  readonly name?: string;
}

/** The maze with its run, if that was a real win that the receiver's engine will confirm. */
export function challengeOf(
  level: LevelMap,
  { status, practice, run }: PlayState,
): Shared | undefined {
  const { moves } = run;
  const counts = status === 'won' && !practice && moves.length <= longestRun(level);
  // A campaign may have lent it lives that the maze alone does not give.
  if (!counts || playMoves(startGame(level), moves).status !== 'won') return undefined;
  return { kind: 'run', draft: level, moves: tidyMoves(level, moves) };
}
