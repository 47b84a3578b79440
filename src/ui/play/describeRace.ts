import type { Ending } from '../../game/engine/replay';
import { raceOutcome } from '../../game/run/race';
import type { Messages } from '../../messages/types';
import type { PlayState } from './playStore';

export function describeRace(t: Messages, { run, practice }: PlayState, rival: Ending): string {
  const { status, time } = run.state;
  const outcome = raceOutcome(status === 'won' && !practice ? time : undefined, rival);
  return t.play.race[outcome.code](outcome as never);
}
