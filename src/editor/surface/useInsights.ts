import { useMemo } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { Analysis } from '../../game/analysis/analyse';
import type { Draft } from '../../game/level/draft';
import { trailOf } from '../../game/run/trail';
import { useLastTest } from '../../ui/play/playtest';
import type { Session } from '../state/session';
import type { Insights } from './marks';
import { linesUp } from './trail';

/** The last run of this maze, for as long as its cells still line up. */
function useTrail(id: string, draft: Draft): Insights['trail'] {
  const test = useLastTest();
  const trail = useMemo(
    () => (test?.id === id ? trailOf(test.level, test.moves) : undefined),
    [test, id],
  );
  return useMemo(
    () => (test && trail && linesUp(trail, test.level, draft) ? trail : undefined),
    [test, trail, draft],
  );
}

export function useInsights({ id, store }: Session, { verdict, difficulty }: Analysis): Insights {
  const { draft, level, layers } = useStore(
    store,
    useShallow(({ draft, level, layers }) => ({ draft, level, layers })),
  );
  const trail = useTrail(id, draft);
  return useMemo(
    () => ({
      route:
        layers.route && level && verdict?.verdict === 'beatable'
          ? trailOf(level, verdict.moves)
          : undefined,
      deaths: layers.deaths ? difficulty?.deaths : undefined,
      trail: trail,
      unsafe: verdict?.verdict === 'impossible' ? verdict.cells : undefined,
    }),
    [level, verdict, difficulty, trail, layers],
  );
}
