import { useLayoutEffect, useState } from 'react';
import * as v from 'valibot';
import { fingerprint } from '../../game/level/fingerprint';
import type { Attempt, PlayStore } from './playState';

const AttemptSchema = v.object({
  moves: v.pipe(v.string(), v.regex(/^[RULD-]+$/)),
  assisted: v.boolean(),
});

function read(key: string): Attempt | undefined {
  try {
    return v.parse(AttemptSchema, JSON.parse(sessionStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

/** Returns false if there was something to keep, and it was not kept. */
function write(key: string, attempt: Attempt | undefined): boolean {
  try {
    if (attempt) sessionStorage.setItem(key, JSON.stringify(attempt));
    else sessionStorage.removeItem(key);
    return true;
  } catch {
    return !attempt;
  }
}

/**
 * Keeps a puzzle's steps for this tab alone, and returns to them. Gives false while they could not
 * be kept. `untilLeft` is for a test from the editor, where the next one should start afresh.
 */
export function useKeptSteps(store: PlayStore, untilLeft: boolean): boolean {
  const [saved, setSaved] = useState(true);
  useLayoutEffect(() => {
    const { takesTurns, oneGo, run, returnTo } = store.getState();
    if (!takesTurns || oneGo) return undefined;
    const key = `mazemunch:steps:${fingerprint(run.start.board.level)}`;
    const kept = read(key);
    if (kept) returnTo(kept);
    const stop = store.subscribe((play, before) => {
      const { steps, status, assisted } = play;
      if (steps === before.steps && status === before.status) return;
      const isOpen = steps > 0 && status !== 'won';
      setSaved(write(key, isOpen ? { moves: play.run.moves, assisted } : undefined));
    });
    return () => {
      stop();
      if (untilLeft) write(key, undefined);
    };
  }, [store, untilLeft]);
  return saved;
}
