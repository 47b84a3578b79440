import type { Repeater } from '../input/repeater';
import type { PlayStore } from './playState';

const LOOK_EVERY_MS = 10;

/**
 * Takes a step by turns, and more for as long as `input` is held. A repeat is never put in line, so
 * none is left over at the release, and none goes on into a wall or a new life.
 */
export function holdStep(store: PlayStore, repeater: Repeater, input: unknown, key: number): void {
  const { press, bumps, run } = store.getState();
  const { deaths } = run.state;
  press(key);
  repeater.hold(
    input,
    () => {
      const now = store.getState();
      if (now.run !== run || run.state.deaths !== deaths || now.bumps !== bumps) repeater.stop();
      else if (now.phase === 'waiting') press(key);
    },
    LOOK_EVERY_MS,
  );
}
