import type { Listener } from '../../game/engine/eating';
import { countOf } from '../../game/level/problem';
import { playSound } from '../sound/sound';
import { announce } from '../widgets/messages';
import type { PlayStore } from './playStore';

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

export function narratePhases(store: PlayStore): () => void {
  return store.subscribe(({ phase, lives, score, run }, before) => {
    if (phase === before.phase) return;
    if (phase === 'dying') announce(`Caught. ${lives === 1 ? '1 life' : `${lives} lives`} left.`);
    else if (phase === 'won') announce(`Maze cleared, with ${countOf(score, 'point')}.`);
    else if (phase === 'lost') announce(`Out of lives, with ${countOf(score, 'point')}.`);
    else if (phase === 'paused') announce('The game is waiting.');
    else if (phase === 'beat' && run.clock <= 0) playSound('start');
  });
}
