import type { GameState } from './state';

/** A key is a time and then a ghost's index, so ghosts that are due together go in reading order. */
const INDEX_BITS = 8;

/** The ghosts that move before the player's next step, soonest first: a knock-out tournament. */
export class GhostQueue {
  private readonly state: GameState;
  /** Each ghost's key is in the second half, and each other slot holds the lesser of its two. */
  private readonly keys: Int32Array;

  constructor(state: GameState) {
    const count = state.ghosts.length;
    const keys = (this.keys = new Int32Array(2 * count));
    this.state = state;
    for (let index = 0; index < count; index++) keys[count + index] = this.rankOf(index);
    for (let at = count - 1; at > 0; at--) keys[at] = Math.min(keys[2 * at], keys[2 * at + 1]);
  }

  get isEmpty(): boolean {
    return this.keys[1] >= 0;
  }

  /** The index of the ghost to move next. */
  get first(): number {
    return this.keys[1] & ((1 << INDEX_BITS) - 1);
  }

  /** Call after a ghost has moved. */
  requeue(index: number): void {
    const { keys } = this;
    let key = this.rankOf(index);
    for (let at = (keys.length >> 1) + index; at > 0; at >>= 1) {
      keys[at] = key;
      key = Math.min(key, keys[at ^ 1]);
    }
  }

  /** Times count from the player's next step, so they stay small, and are negative before it. */
  private rankOf(index: number): number {
    return ((this.state.ghosts[index].nextMoveAt - this.state.nextMoveAt) << INDEX_BITS) | index;
  }
}
