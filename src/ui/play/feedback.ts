import type { GameEvent, Listener } from '../../game/engine/events';
import type { RunEvent } from '../../game/run/highlights';
import { messages } from '../language/messages';
import { playSound, prepareSound } from '../sound/sound';
import { announce } from '../widgets/toasts';
import { describeLoss } from './describeLoss';
import { describePlace } from './describePlace';
import { describeRace, type RivalResult } from './describeRace';
import { soundChase } from './effects/chaseSound';
import type { PlayStore } from './playState';

/** Semitones up for each ghost of a chain: a major chord, and on to the octave. */
const CHAIN_NOTES = [0, 4, 7, 12];

export const soundOnly = ({ type, chain = 1 }: RunEvent): void =>
  playSound(type, CHAIN_NOTES[Math.min(chain, CHAIN_NOTES.length) - 1]);

export const soundAndSpeak: Listener = (event) => {
  soundOnly(event);
  const words = messages().play.spoken.events[event.type];
  if (words) announce(words);
};

/** What is heard as a game goes from phase to phase. */
export function narratePhases(store: PlayStore, rival: RivalResult | undefined): () => void {
  prepareSound();
  const stopSound = store.getState().run.byTurns ? undefined : soundChase(store);
  const unsubscribe = store.subscribe((play, before) => {
    const { phase, lives, run } = play;
    if (phase === before.phase) return;
    const t = messages();
    const { spoken } = t.play;
    const race = () => rival && describeRace(t, play, rival);
    if (phase === 'dying') announce(spoken.caught(lives));
    else if (phase === 'won') announce(t.game.sentences([spoken.won(run.mazeScore), race()]));
    else if (phase === 'lost')
      announce(
        t.game.sentences([
          run.timedOut ? describeLoss(t, run) : spoken.lost(run.mazeScore),
          race(),
        ]),
      );
    else if (phase === 'paused') announce(spoken.paused);
    else if (phase === 'beat' && run.clock <= 0) playSound('start');
  });
  return () => {
    stopSound?.();
    unsubscribe();
  };
}

/** Each time that a game by turns comes to rest: what happened, and where the player now is. */
export function narrateTurns(store: PlayStore): () => void {
  let told: GameEvent | undefined;
  return store.subscribe((play, before) => {
    const { phase, popups, run, timer, bumps } = play;
    if (phase !== 'waiting' && phase !== 'ready') return;
    const bumped = bumps > before.bumps;
    if (timer === before.timer && !bumped) return;
    const t = messages();
    const { events, blocked } = t.play.spoken;
    const news = popups.slice(popups.findIndex((event) => event === told) + 1);
    told = popups.at(-1);
    announce(
      t.game.sentences([
        ...new Set(news.map(({ type }) => events[type] ?? undefined)),
        bumped && blocked,
        describePlace(t, run.state),
      ]),
    );
  });
}
