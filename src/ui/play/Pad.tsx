import { useEffect, useState } from 'react';
import { DirectionPad } from '../input/DirectionPad';
import { Repeater } from '../input/repeater';
import { holdStep } from './holdStep';
import type { PlayStore } from './playState';

/** The direction pad, joined to a game. By turns, a held button repeats as a key does. */
export function Pad({ store }: { store: PlayStore }) {
  const [repeater] = useState(() => new Repeater());
  useEffect(() => repeater.stop, [repeater]);
  const { press, takesTurns } = store.getState();
  return (
    <DirectionPad
      onPress={press}
      onHold={takesTurns ? (direction) => holdStep(store, repeater, direction, direction) : press}
      onRelease={(direction) => repeater.release(direction)}
    />
  );
}
