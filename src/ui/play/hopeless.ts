import { gadgetsIn } from '../../game/level/census';
import type { LevelMap } from '../../game/level/levelMap';
import type { Gadget } from '../../game/level/tiles';
import { jobRunner } from '../analysis/jobRunner';
import type { PlayState, PlayStore } from './playState';

/** Without one of these, every step can be walked back. */
const ONE_WAY: readonly Gadget[] = ['arrow', 'lock', 'gate', 'ice', 'cracked', 'portal'];
/** In a chase, only these are worth asking after, and no more often than this. */
const FATEFUL = ['arrow', 'unlock', 'switch', 'slide', 'crack', 'portal'];
const CHASE_GAP_MS = 1000;

function canGetStuck(level: LevelMap): boolean {
  const { clock, timeLimitMs } = level.rules;
  if (clock === 'turns' && (timeLimitMs > 0 || level.ghosts.length > 0)) return true;
  return gadgetsIn(level).some((gadget) => ONE_WAY.includes(gadget));
}

/** It changes when something has happened that may have shut the last way to win. */
function newsOf({ takesTurns, steps, popups, cell }: PlayState): string {
  if (takesTurns) return steps > 0 ? String(steps) : '';
  const latest = popups.findLast(({ type }) => FATEFUL.includes(type));
  // Stepping off an arrow can be as final as stepping onto it.
  return latest ? `${latest.time} ${latest.cell === cell}` : '';
}

/**
 * Asks one question at a time. No later state can be won if an earlier one cannot, so an answer
 * holds however far the game has gone on, and lapses once a step that led to it is taken back.
 */
export function watchForHopeless(store: PlayStore, tell: (hopeless: boolean) => void): () => void {
  if (!canGetStuck(store.getState().run.start.board.level)) return () => undefined;
  const gapMs = store.getState().takesTurns ? 0 : CHASE_GAP_MS;
  let asked: { steps: number; clock: number; news: string } | undefined;
  let isHopeless = false;
  let stop: (() => void) | undefined;

  function rest(ms: number) {
    const timer = setTimeout(() => {
      stop = undefined;
      ask();
    }, ms);
    stop = () => clearTimeout(timer);
  }

  function ask(regardless = false) {
    const play = store.getState();
    const { run, status, phase } = play;
    if (stop || isHopeless || status !== 'playing' || phase === 'rewinding') return;
    const news = newsOf(play);
    if (!regardless && (news === '' || news === asked?.news)) return;
    asked = { steps: run.steps, clock: run.clock, news };
    stop = jobRunner.start(
      'hopeless',
      run.position,
      (answer) => tell((isHopeless = answer)),
      () => rest(gapMs),
    );
  }

  const unsubscribe = store.subscribe(({ run, phase }, before) => {
    if (asked && (run !== before.run || run.steps < asked.steps || run.clock < asked.clock)) {
      stop?.();
      stop = asked = undefined;
      tell((isHopeless = false));
    }
    // A rewind may not have gone far enough.
    ask(before.phase === 'rewinding' && phase !== 'rewinding');
  });
  // The game may be under way already.
  ask();
  return () => {
    unsubscribe();
    stop?.();
  };
}
