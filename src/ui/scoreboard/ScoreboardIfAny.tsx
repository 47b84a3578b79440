import { useMemo } from 'react';
import { fingerprint } from '../../game/level/fingerprint';
import { onDemand } from '../shell/onDemand';
import { scoreboards } from '../storage/scoreboards';
import { useStored } from '../storage/storedMap';
import type { ScoreboardProps } from './Scoreboard';

// A game is not given up for want of its scoreboard.
const Scoreboard = onDemand<ScoreboardProps>(() =>
  import('./Scoreboard').catch(() => ({ default: () => null })),
);

/** Most mazes have been sent no run, and never load the scoreboard. */
export function ScoreboardIfAny(props: ScoreboardProps) {
  const maze = useMemo(() => fingerprint(props.level), [props.level]);
  const [board] = useStored(scoreboards, maze);
  return board?.entries.length ? <Scoreboard {...props} /> : null;
}
