import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { Rival } from '../../game/run/rival';
import { bestRuns } from '../storage/bestRuns';
import type { PlayStore } from './playState';

/**
 * Gives each try its see-through rival: the `challenge`, or else the best run kept for `ownMaze`.
 * That is read until a try begins, so a better win is raced from the next.
 */
export function useRival(store: PlayStore, challenge?: string, ownMaze?: string): void {
  const run = useStore(store, (play) => play.run);
  useLayoutEffect(() => {
    const { level } = run.start.board;
    function choose() {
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
    // Another tab may win while this one waits.
    return bestRuns.subscribe(() => store.getState().phase === 'ready' && choose());
  }, [store, run, challenge, ownMaze]);
}
