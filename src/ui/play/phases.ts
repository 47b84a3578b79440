/**
 * `beat` is the short wait before a chase begins, and `waiting` is for a step by turns.
 * `dying`, `winning` and `expiring`, when time has run out, are animations.
 */
export type Phase =
  | 'ready'
  | 'beat'
  | 'playing'
  | 'waiting'
  | 'paused'
  | 'rewinding'
  | 'dying'
  | 'winning'
  | 'expiring'
  | 'won'
  | 'lost';

export const PHASE_MS = { beat: 700, dying: 1100, winning: 900, expiring: 600 };

export const isMoving = (phase: Phase): boolean =>
  phase !== 'ready' && phase !== 'waiting' && phase !== 'paused' && !isOver(phase);
export const isEnding = (phase: Phase): phase is 'dying' | 'winning' | 'expiring' =>
  phase === 'dying' || phase === 'winning' || phase === 'expiring';
export const isOver = (phase: Phase): boolean => phase === 'won' || phase === 'lost';
