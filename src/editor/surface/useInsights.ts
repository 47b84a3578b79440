import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { Point } from '../../game/geometry';
import type { LevelMap } from '../../game/level/levelMap';
import { partsOf, type Part } from '../../game/matters/matters';
import type { Skipping } from '../../game/matters/skipping';
import { record, type Recording } from '../../game/run/recording';
import { trailOf } from '../../game/run/trail';
import type { Work } from '../../game/work';
import { jobRunner } from '../../ui/analysis/jobRunner';
import { useWork } from '../../ui/analysis/useWork';
import { isCleanWin, movesOf } from '../../ui/analysis/verdicts';
import { useLastTest } from '../../ui/play/playtest';
import { findingsOf } from '../state/findings';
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
function useMatters({ store }: Session): Insights['matters'] {
  const level = useStore(store, (state) =>
    state.layers.matters && isCleanWin(findingsOf(state).verdict) ? state.level : undefined,
  );
  const moves = useStore(store, (state) => {
    const { verdict, end } = findingsOf(state);
    return level && end && movesOf(verdict);
  });
  const parts = useMemo(() => level && partsOf(level), [level]);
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

/** It takes only what a layer that is on needs, so most edits and most news render nothing. */
export function useInsights(session: Session): Insights {
  const { level, skippedCell, bestMoves, playedMoves, deaths, unsafe } = useStore(
    session.store,
    useShallow((state) => {
      const { layers } = state;
      const { verdict, difficulty } = findingsOf(state);
      return {
        level: layers.route ? state.level : undefined,
        skippedCell: state.skipped,
        bestMoves: layers.route ? movesOf(verdict) : undefined,
        playedMoves: state.playback?.moves,
        deaths: layers.deaths ? difficulty?.deaths : undefined,
        unsafe: verdict?.verdict === 'impossible' ? verdict.cells : undefined,
      };
    }),
  );
  const trail = useTrail(session);
  const matters = useMatters(session);
  const skipped = matters?.find(({ cells }) => cells[0] === skippedCell);
  const chosen = skipped?.skipping?.answer === 'skippable' ? skipped.skipping.moves : undefined;
  const moves = playedMoves ?? chosen ?? bestMoves;
  const { result: route } = useWork(
    recordAny,
    useMemo(() => (level && moves !== undefined ? { level, moves } : undefined), [level, moves]),
  );
  return useMemo(
    () => ({ route, skipped, matters, trail, deaths, unsafe }),
    [route, skipped, matters, trail, deaths, unsafe],
  );
}
