import type { Listener } from '../../game/engine/events';
import type { Ending } from '../../game/engine/replay';
import { messages } from '../language/messages';
import { playSound } from '../sound/sound';
import { announce } from '../widgets/toasts';
import { describeRace } from './describeRace';
import type { PlayStore } from './playStore';

export const soundAndSpeak: Listener = ({ type }) => {
  playSound(type);
  const words = messages().play.spoken.events[type];
  if (words) announce(words);
};

export function narratePhases(store: PlayStore, rival: Ending | undefined): () => void {
  return store.subscribe((play, before) => {
    const { phase, lives, run } = play;
    if (phase === before.phase) return;
    const t = messages();
    const { spoken } = t.play;
    if (phase === 'dying') announce(spoken.caught(lives));
    else if (phase === 'won' || phase === 'lost')
      announce(
        t.game.sentences([spoken[phase](run.mazeScore), rival && describeRace(t, play, rival)]),
      );
    else if (phase === 'paused') announce(spoken.paused);
    else if (phase === 'beat' && run.clock <= 0) playSound('start');
  });
}
