import { useEffect, useMemo, useState } from 'react';
import { shallow } from 'zustand/shallow';
import type { Wish } from '../../game/suggest/suggest';
import type { Suggestion, Want } from '../../game/suggest/suggestion';
import { jobRunner } from '../../ui/analysis/jobRunner';
import type { EditorStore } from '../state/editorStore';

export interface SuggestionSearch {
  readonly wish: Wish;
  readonly found: readonly Suggestion[];
  readonly end?: 'done' | 'stopped' | 'failed';
}

export interface Suggestions {
  readonly search: SuggestionSearch | undefined;
  ask(want: Want): void;
  /** Keeps what has been found so far. */
  stop(): void;
  close(): void;
}

/** The latest search for suggestions, which lasts only while the maze and the selection stay as they are. */
export function useSuggestions(store: EditorStore): Suggestions {
  const [search, setSearch] = useState<SuggestionSearch>();
  const running = search?.end ? undefined : search?.wish;
  useEffect(() => {
    if (!running) return undefined;
    const hear = (news: Partial<SuggestionSearch>) =>
      setSearch((latest) => (latest?.wish === running ? { ...latest, ...news } : latest));
    return jobRunner.start(
      'suggest',
      running,
      (found) => hear({ found }),
      (succeeded) => hear({ end: succeeded ? 'done' : 'failed' }),
    );
  }, [running]);
  useEffect(
    () =>
      store.subscribe(({ draft, selection }, before) => {
        if (draft !== before.draft || !shallow(selection?.region, before.selection?.region))
          setSearch(undefined);
      }),
    [store],
  );
  return useMemo(
    () => ({
      search,
      ask(want) {
        const { draft, selection } = store.getState();
        setSearch({ wish: { draft, want, within: selection?.region }, found: [] });
      },
      stop: () => setSearch(search?.found.length ? { ...search, end: 'stopped' } : undefined),
      close: () => setSearch(undefined),
    }),
    [store, search],
  );
}
