import { isOver } from './phases';
import type { PlayState } from './playState';

/** Which screen is round the maze. */
export type PlayView = 'ready' | 'play' | 'paused' | 'result';

export function viewOf({ phase, takesTurns, oneGo, inMenu, steps }: PlayState): PlayView {
  // A lost puzzle stays in view, to be undone.
  if (takesTurns && !oneGo ? phase === 'won' : isOver(phase)) return 'result';
  if (takesTurns) return !inMenu ? 'play' : steps === 0 ? 'ready' : 'paused';
  return phase === 'ready' || phase === 'paused' ? phase : 'play';
}
