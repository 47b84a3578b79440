import { create } from 'zustand';
import type { Arrival } from './arrivals';

export interface Entry extends Arrival {
  /** The screen that opens it. */
  readonly fragment?: string;
}

/** The latest import of several files, so that one can be opened and the list returned to. */
export const useLastReport = create<{ entries?: Entry[] }>(() => ({}));
