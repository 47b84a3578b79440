import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Point } from '../../game/geometry';
import type { LevelMap } from '../../game/level/levelMap';
import { partsOf, type Part } from '../../game/matters/matters';
import type { Skipping } from '../../game/matters/skipping';
import { record, type Recording } from '../../game/run/recording';
import { trailOf } from '../../game/run/trail';
import type { Work } from '../../game/work';
import { jobRunner } from '../../ui/analysis/jobRunner';
import type { Findings } from '../../ui/analysis/searches';
import { useWork } from '../../ui/analysis/useWork';
import { isCleanWin, movesOf } from '../../ui/analysis/verdicts';
import { useLastTest } from '../../ui/play/playtest';
import type { Session } from '../state/session';
import { linesUp } from './trail';

/** A part of the maze, and its answer once there is one. */
export interface Matter extends Part {
  readonly skipping?: Skipping;
}

/** What is known about the maze from playing it. All but `trail` only while its layer is on. */
export interface Insights {
  readonly route?: Recording;
  /** What `route` does without, if it is not the best route. */
  readonly skipped?: Matter;
  readonly matters?: readonly Matter[];
  /** The last run, a list of cells for each life. */
  readonly trail?: readonly (readonly number[])[];
  readonly deaths?: Uint16Array;
  /** Pellets that can never be eaten safely. */
  readonly unsafe?: readonly Point[];
}

/** The last run of this maze, for as long as its cells still line up. */
function useTrail({ id, store }: Session): Insights['trail'] {
  const test = useLastTest();
  const trail = useMemo(
    () => (test?.id === id ? trailOf(test.level, test.moves) : undefined),
    [test, id],
  );
  const draft = useStore(store, (state) => trail && state.draft);
  return useMemo(
    () => (test && trail && draft && linesUp(trail, test.level, draft) ? trail : undefined),
    [test, trail, draft],
  );
}

/** Answers come one at a time. They wait for par, which they are compared with. */
function useMatters(level: LevelMap | undefined, { verdict, end }: Findings): Insights['matters'] {
  const isWon = isCleanWin(verdict);
  const moves = isWon && end ? movesOf(verdict) : undefined;
  const parts = useMemo(() => (level && isWon ? partsOf(level) : undefined), [level, isWon]);
  const [found, setFound] = useState<{ parts: Part[]; answers: readonly Skipping[] }>();
  useEffect(() => {
    if (!level || !parts || moves === undefined) return undefined;
    let answers: readonly Skipping[] = [];
    const keep = (all: readonly Skipping[]) => setFound({ parts, answers: (answers = all) });
    return jobRunner.start(
      'whatMatters',
      { draft: level, moves },
      (answer) => keep([...answers, answer]),
      () => keep(parts.map((_, at) => answers[at] ?? { answer: 'undecided' })),
    );
  }, [level, parts, moves]);
  return useMemo(
    () =>
      parts?.map((part, at) => ({
        ...part,
        skipping: found?.parts === parts ? found.answers[at] : undefined,
      })),
    [parts, found],
  );
}

function* recordAny(route?: { level: LevelMap; moves: string }): Work<Recording | undefined> {
  return route && (yield* record(route.level, route.moves));
}

export function useInsights(session: Session, findings: Findings): Insights {
  const { store } = session;
  const { verdict, difficulty } = findings;
  const level = useStore(store, (state) => state.level);
  const layers = useStore(store, (state) => state.layers);
  const skippedCell = useStore(store, (state) => state.skipped);
  const playedMoves = useStore(store, (state) => state.playback?.moves);
  const trail = useTrail(session);
  const matters = useMatters(layers.matters ? level : undefined, findings);
  const skipped = matters?.find(({ cells }) => cells[0] === skippedCell);
  const chosen = skipped?.skipping?.answer === 'skippable' ? skipped.skipping.moves : undefined;
  const moves = layers.route ? (playedMoves ?? chosen ?? movesOf(verdict)) : undefined;
  const { result: route } = useWork(
    recordAny,
    useMemo(() => (level && moves !== undefined ? { level, moves } : undefined), [level, moves]),
  );
  const deaths = layers.deaths ? difficulty?.deaths : undefined;
  const unsafe = verdict?.verdict === 'impossible' ? verdict.cells : undefined;
  return useMemo(
    () => ({ route, skipped, matters, trail, deaths, unsafe }),
    [route, skipped, matters, trail, deaths, unsafe],
  );
}
