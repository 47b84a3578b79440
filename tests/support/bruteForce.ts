import { step } from '../../src/game/engine/engine';
import { startGame } from '../../src/game/engine/start';
import { copyState } from '../../src/game/engine/state';

/**
 * The fewest steps to a clean win, trying every key at every step and merging only states that are
 * the same in every field. `visit` sees each state that is reached alive.
 */
export function bruteForce(level, mostSteps, visit?) {
  let layer = [startGame(level)];
  for (let steps = 1; steps <= mostSteps; steps++) {
    const next = new Map();
    for (const state of layer) {
      for (const key of [-1, 0, 1, 2, 3]) {
        const child = copyState(state);
        step(child, key);
        if (child.deaths > 0) continue;
        visit?.(child);
        if (child.status === 'won') return steps;
        next.set(JSON.stringify({ ...child, board: 0 }), child);
      }
    }
    layer = [...next.values()];
  }
  return undefined;
}
