import { createStore } from 'zustand';
import { DOWN, LEFT, RIGHT, UP } from '../../game/geometry';

export type PadInput =
  'right' | 'up' | 'left' | 'down' | 'choose' | 'back' | 'rewind' | 'pause' | 'previous' | 'next';

export const PAD_DIRECTIONS: Partial<Record<PadInput, number>> = {
  right: RIGHT,
  up: UP,
  left: LEFT,
  down: DOWN,
};

/** Returns whether it used the input; if not, the input works the menus. */
type Claimant = (input: PadInput, held: boolean) => boolean;
export const claims = createStore<{ claimant?: Claimant }>(() => ({}));

export function claimGamepad(claimant: Claimant): () => void {
  claims.setState({ claimant });
  return () => {
    if (claims.getState().claimant === claimant) claims.setState({ claimant: undefined });
  };
}
