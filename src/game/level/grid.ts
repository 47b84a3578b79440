import type { Size } from '../geometry';

export interface Grid extends Size {
  /** Tile numbers in reading order. Never changed once the grid is shared. */
  readonly cells: Uint8Array;
}
