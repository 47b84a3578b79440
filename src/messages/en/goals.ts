import type { Medal } from '../../game/prover/medals';
import { early } from './early';
import { counted, number, roundTime } from './grammar';

const points = (score: number) => counted(score, 'point');

const medals: Record<Medal, string> = { gold: 'Gold', silver: 'Silver', bronze: 'Bronze' };

/** `took` and `by` are a time or a number of steps, in words. */
export const goals = {
  ...early.goals,
  hud: { ...early.goals.hud, starReached: 'Enough for the star' },
  medals,
  star: 'Star',
  cleared: 'Cleared',
  list: {
    label: 'Goals',
    /** A medal's time is whole seconds. */
    medalTime: roundTime,
    starScore: points,
    starTip: 'Win with this score. It takes eating ghosts or treats.',
    earned: 'Earned',
  },
  result: {
    ...early.goals.result,
    label: 'Result',
    medal: (medal: Medal) => `${medals[medal]} medal`,
    newMedal: (medal: Medal) => `${medals[medal]} medal!`,
    newStar: 'Star earned!',
    newBest: 'New best!',
    nextMedal: (medal: Medal, by: string) => `${medals[medal]} is ${by} away`,
    nextStar: (score: number) => `The star is ${points(score)} away`,
    practice: 'A practice run does not count.',
    score: 'Score',
    time: 'Time',
    bestTime: (took: string) => `Best ${took}`,
    bestScore: (score: number) => `Best ${number(score)}`,
    total: (score: number) => `Total with earlier mazes: ${number(score)}`,
    watch: 'Watch',
  },
  /** A `name` is the rival's nickname, or empty. */
  race: {
    unfinished: (name: string, score: number) =>
      `${name || 'Your rival'} did not finish, and scored ${points(score)}.`,
    won: (name: string, took: string, score: number) =>
      `${name || 'Your rival'} won in ${took} with ${points(score)}.`,
    level: (name: string) => `A dead heat with ${name || 'your rival'}.`,
    ahead: (name: string, by: string) => `You beat ${name || 'your rival'} by ${by}.`,
    behind: (name: string, by: string) => `${name || 'Your rival'} was ${by} quicker.`,
  },
};
