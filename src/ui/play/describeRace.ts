import { raceOutcome } from '../../game/run/race';
import { describeMargin, describeTime } from '../../messages/describeTime';
import { isolated } from '../../messages/isolated';
import type { Messages } from '../../messages/types';
import type { Rival } from './challenge';
import type { PlayState } from './playState';

export type RivalResult = Pick<Rival, 'end' | 'name'>;

export function describeRace(
  t: Messages,
  { run, practice }: PlayState,
  rival: RivalResult,
): string {
  const { status, time, board } = run.state;
  const { rules } = board;
  const { race } = t.goals;
  const outcome = raceOutcome(status === 'won' && !practice ? time : undefined, rival.end);
  const name = isolated(rival.name ?? '');
  if (outcome.code === 'rival-unfinished') return race.unfinished(name, outcome.score);
  if (outcome.code === 'rival-won')
    return race.won(name, describeTime(t, rules, outcome.timeMs), outcome.score);
  if (outcome.code === 'level') return race.level(name);
  return race[outcome.code](name, describeMargin(t, rules, outcome.byMs));
}
