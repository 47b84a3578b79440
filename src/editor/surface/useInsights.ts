import { useMemo } from 'react';
import type { Analysis } from '../../game/analysis/analyse';
import type { Draft } from '../../game/level/draft';
import type { LevelMap } from '../../game/level/levelMap';
import { trailOf } from '../../game/run/trail';
import { useLastTest } from '../../ui/play/playtest';
import type { Insights } from './marks';
import { linesUp } from './trail';

/** Which insights are switched on. */
export type Layers = Record<'route' | 'deaths' | 'trail', boolean>;

/** The last run of this maze, for as long as its cells still line up. */
export function useTrail(id: string, draft: Draft): Insights['trail'] {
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

export function useInsights(
  level: LevelMap | undefined,
  { verdict, difficulty }: Analysis,
  trail: Insights['trail'],
  layers: Layers,
): Insights {
  return useMemo(
    () => ({
      route:
        layers.route && level && verdict?.verdict === 'beatable'
          ? trailOf(level, verdict.moves)
          : undefined,
      deaths: layers.deaths ? difficulty?.deaths : undefined,
      trail: layers.trail ? trail : undefined,
      unsafe: verdict?.verdict === 'impossible' ? verdict.cells : undefined,
    }),
    [level, verdict, difficulty, trail, layers],
  );
}
