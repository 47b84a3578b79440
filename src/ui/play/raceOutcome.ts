import type { Ending } from '../../game/engine/replay';
import { countOf } from '../../game/level/problem';
import { formatTime } from '../widgets/formatTime';
import type { PlayState } from './playStore';

/** How a game that is over compares with the run that came with the link. */
export function raceOutcome({ run: { state }, practice }: PlayState, rival: Ending): string {
  const points = countOf(rival.score, 'point');
  if (rival.status !== 'won') return `Your rival did not finish, and scored ${points}.`;
  if (state.status !== 'won' || practice)
    return `Your rival won in ${formatTime(rival.time)} with ${points}.`;
  const leadMs = rival.time - state.time;
  if (leadMs === 0) return 'A dead heat with your rival.';
  return leadMs > 0
    ? `You beat your rival by ${formatTime(leadMs)}.`
    : `Your rival was ${formatTime(-leadMs)} quicker.`;
}
