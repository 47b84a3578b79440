import { useEffect, useEffectEvent, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Draft } from '../../game/level/draft';
import { Search, searches, type Findings } from './searches';

/** What the worker has found out about exactly this maze; never about an earlier one. */
export function useAnalysis(draft: Draft | undefined): Findings {
  const search = useMemo(() => (draft ? searches.of(draft) : new Search()), [draft]);
  const show = useEffectEvent(() => searches.show(search, draft));
  useEffect(() => show(), [search]);
  return useStore(search.findings);
}
