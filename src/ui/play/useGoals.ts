import { useEffect, useState } from 'react';
import type { GoalFindings, Goals } from '../../game/analysis/goals';
import type { LevelMap } from '../../game/level/levelMap';
import { useExtras } from './useExtras';

/** The goals that are `known`, or else, if they are `wanted`, whatever the worker has found so far. */
export function useGoals(level: LevelMap, known: Goals | undefined, wanted: boolean): GoalFindings {
  const [found, setFound] = useState<GoalFindings>({});
  // One game has one maze, however often its object is made again.
  const [maze] = useState(level);
  const { findGoals } = useExtras();
  const searches = wanted && !known;
  useEffect(
    () => (searches ? findGoals?.(maze, setFound) : undefined),
    [maze, searches, findGoals],
  );
  return known ? { goals: known } : found;
}
