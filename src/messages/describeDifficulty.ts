import type { Difficulty } from '../game/difficulty/difficulty';
import type { PuzzleDepth } from '../game/difficulty/puzzle';
import type { Messages } from './types';

const TIGHT = 0.5;
/** Of the search that tries the obvious step first. */
const MANY_DEAD_ENDS = 30;

function describeChase({ difficulty: words }: Messages, difficulty: Difficulty): string {
  const { grade, runs, wins, tightness } = difficulty;
  if (wins === 0) return words.neverWon(grade, runs);
  const tries = Math.round(runs / wins);
  const isTight = tightness >= TIGHT;
  return tries === 1 ? words.firstTry(grade, isTight) : words.tries(grade, tries, isTight);
}

function describePuzzle({ difficulty: words }: Messages, depth: PuzzleDepth): string {
  const { grade, steps, deadEnds } = depth;
  const kind = deadEnds === 0 ? 'plain' : deadEnds < MANY_DEAD_ENDS ? 'tricky' : 'obscure';
  return words.puzzle[kind](grade, steps);
}

export const describeDifficulty = (t: Messages, found: Difficulty | PuzzleDepth): string =>
  found.deaths ? describeChase(t, found) : describePuzzle(t, found);
