import type { Grade } from '../../game/level/grades';
import { game } from './game';
import { counted } from './grammar';

const estimate = (grade: Grade, why: string) => `<b>${game.grades[grade]}</b> (estimate: ${why})`;
const timing = (isTight: boolean) => (isTight ? ', with close calls' : '');

export const difficulty = {
  estimating: 'Estimating difficulty…',
  caveat: 'Worked out by a program, and not calibrated on people.',
  firstTry: (grade: Grade, isTight: boolean) =>
    estimate(grade, `most bots win first time${timing(isTight)}`),
  tries: (grade: Grade, tries: number, isTight: boolean) =>
    estimate(grade, `bots need about ${counted(tries, 'try', 'tries')}${timing(isTight)}`),
  neverWon: (grade: Grade, tries: number) =>
    estimate(grade, `no bot won in ${counted(tries, 'try', 'tries')}`),
  puzzle: {
    plain: (grade: Grade, steps: number) =>
      estimate(grade, `${counted(steps, 'step')}, straightforward`),
    tricky: (grade: Grade, steps: number) =>
      estimate(grade, `${counted(steps, 'step')}, with some thought`),
    obscure: (grade: Grade, steps: number) =>
      estimate(grade, `${counted(steps, 'step')}, far from obvious`),
  },
};
