import { Pointer } from 'lucide-react';
import { useStore } from 'zustand';
import { useEarlyMessages } from '../language/earlyMessages';
import type { PlayState, PlayStore } from './playState';
import './swipeHint.css';

const isYetToSteer = ({ phase, takesTurns, run }: PlayState) =>
  !takesTurns && phase === 'playing' && run.mazeScore === 0 && run.state.cell === run.start.cell;

/** For somebody who has tapped Play on a touch screen, and waits for something to happen. */
export function SwipeHint({ store }: { store: PlayStore }) {
  const { prompts } = useEarlyMessages().play;
  if (!useStore(store, isYetToSteer)) return null;
  return (
    <p className="swipe-hint with-touch">
      <Pointer /> {prompts.touch}
    </p>
  );
}
