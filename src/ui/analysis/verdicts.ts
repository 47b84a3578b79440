import type { Verdict } from '../../game/prover/prove';

/** The proved route, or else the best attempt. */
export const movesOf = (verdict?: Verdict): string | undefined =>
  verdict?.verdict === 'beatable' ? verdict.moves : verdict?.attempt;

/** Whether the maze can be won with no life lost. */
export const isCleanWin = (verdict?: Verdict): boolean =>
  verdict?.verdict === 'beatable' && verdict.livesLost === 0;
