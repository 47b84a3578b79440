import { Rival } from '../../game/run/rival';
import { bestRuns } from '../storage/bestRuns';
import type { PlayStore } from './playState';

/**
 * Gives each try its see-through rival: the `challenge`, or else the best run kept for `ownMaze`.
 * That is read until a try begins, so a better win is raced from the next. Returns how to stop.
 */
export function provideRival(store: PlayStore, challenge?: string, ownMaze?: string): () => void {
  function choose() {
    const { run } = store.getState();
    const { level } = run.start.board;
    const own = ownMaze && bestRuns.get(ownMaze);
    // It was a win, with however many lives it had been carrying.
    const rival =
      challenge !== undefined
        ? new Rival(level, challenge)
        : own
          ? new Rival(level, own.moves, Infinity)
          : undefined;
    rival?.seek(run.clock);
    store.setState({ rival });
  }
  choose();
  const stops = [
    store.subscribe(({ run }, before) => run !== before.run && choose()),
    // Another tab may win while this one waits.
    bestRuns.subscribe(() => store.getState().phase === 'ready' && choose()),
  ];
  return () => stops.forEach((stop) => stop());
}
