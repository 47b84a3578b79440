import { useEffect, useEffectEvent, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Draft } from '../../game/level/draft';
import type { Rules } from '../../game/level/rules';
import { Search, searches, type Findings } from './searches';

export interface AnalysisState extends Findings {
  /** The maze's, which say whether par is a time or a count of steps. */
  readonly rules: Rules | undefined;
  readonly searchHarder: () => void;
}

/** What the worker has found out about exactly this maze; never about an earlier one. */
export function useAnalysis(draft: Draft | undefined): AnalysisState {
  const search = useMemo(() => (draft ? searches.of(draft) : new Search()), [draft]);
  const show = useEffectEvent(() => searches.show(search, draft));
  useEffect(() => show(), [search]);
  return {
    ...useStore(search.findings),
    rules: draft?.rules,
    searchHarder: () => draft && search.startHarder(draft),
  };
}
