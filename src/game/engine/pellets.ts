import { NONE } from '../geometry';
import type { GameState } from './state';

/** Thirty bits stay a small integer in every JavaScript engine, so copying a list of them is quick. */
export const BITS_PER_WORD = 30;

export const allSet = (bits: number): number[] =>
  Array.from(
    { length: Math.ceil(bits / BITS_PER_WORD) },
    (_, word) => (1 << Math.min(BITS_PER_WORD, bits - word * BITS_PER_WORD)) - 1,
  );

export function hasPellet(state: GameState, cell: number): boolean {
  const pellet = state.board.pelletOf[cell];
  if (pellet === NONE) return false;
  return ((state.pellets[(pellet / BITS_PER_WORD) | 0] >> (pellet % BITS_PER_WORD)) & 1) === 1;
}

export function removePellet(state: GameState, cell: number): void {
  const pellet = state.board.pelletOf[cell];
  state.pellets[(pellet / BITS_PER_WORD) | 0] &= ~(1 << (pellet % BITS_PER_WORD));
  state.pelletsLeft--;
}
