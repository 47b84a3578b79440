import type { Listener } from '../../game/engine/events';
import type { Ending } from '../../game/engine/replay';
import { counted } from '../../messages/en/grammar';
import { playSound } from '../sound/sound';
import { announce } from '../widgets/toasts';
import { isOver, mazeScore, type PlayStore } from './playStore';
import { raceOutcome } from './raceOutcome';

const SPOKEN: Partial<Record<string, string>> = {
  power: 'Power pellet. The ghosts can be eaten.',
  ghost: 'Ghost eaten.',
  fruit: 'Fruit eaten.',
  life: 'Extra life.',
};

export const soundAndSpeak: Listener = ({ type }) => {
  playSound(type);
  const words = SPOKEN[type];
  if (words) announce(words);
};

export function narratePhases(store: PlayStore, rival: Ending | undefined): () => void {
  return store.subscribe((play, before) => {
    const { phase, lives, run } = play;
    if (phase === before.phase) return;
    if (phase === 'dying') announce(`Caught. ${lives === 1 ? '1 life' : `${lives} lives`} left.`);
    else if (isOver(phase)) {
      const points = counted(mazeScore(play), 'point');
      const ending =
        phase === 'won' ? `Maze cleared, with ${points}.` : `Out of lives, with ${points}.`;
      announce(rival ? `${ending} ${raceOutcome(play, rival)}` : ending);
    } else if (phase === 'paused') announce('The game is waiting.');
    else if (phase === 'beat' && run.clock <= 0) playSound('start');
  });
}
