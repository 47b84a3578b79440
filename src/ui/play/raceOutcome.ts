import type { Ending } from '../../game/engine/replay';
import { counted } from '../../messages/en/grammar';
import { messages } from '../language/messages';
import type { PlayState } from './playStore';

/** How a game that is over compares with the run that came with the link. */
export function raceOutcome({ run: { state }, practice }: PlayState, rival: Ending): string {
  const points = counted(rival.score, 'point');
  if (rival.status !== 'won') return `Your rival did not finish, and scored ${points}.`;
  if (state.status !== 'won' || practice)
    return `Your rival won in ${messages().game.time(rival.time)} with ${points}.`;
  const leadMs = rival.time - state.time;
  if (leadMs === 0) return 'A dead heat with your rival.';
  return leadMs > 0
    ? `You beat your rival by ${messages().game.time(leadMs)}.`
    : `Your rival was ${messages().game.time(-leadMs)} quicker.`;
}
