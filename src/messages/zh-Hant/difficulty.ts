import type { Grade } from '../../game/level/grades';
import type { difficulty as english } from '../en/difficulty';
import { game } from './game';
import { number } from './grammar';

const estimate = (grade: Grade, why: string) => `<b>${game.grades[grade]}</b>（估計：${why}）`;
const timing = (isTight: boolean) => (isTight ? '，過程驚險' : '');

export const difficulty: typeof english = {
  estimating: '正在估計難度…',
  caveat: '這是程式算出來的，沒有用真人的成績校正過。',
  firstTry: (grade, isTight) => estimate(grade, `機器人大多一次過關${timing(isTight)}`),
  tries: (grade, tries, isTight) =>
    estimate(grade, `機器人大約要試 ${number(tries)} 次${timing(isTight)}`),
  neverWon: (grade, tries) => estimate(grade, `機器人試了 ${number(tries)} 次都沒過關`),
  puzzle: {
    plain: (grade, steps) => estimate(grade, `${number(steps)} 步，解法很直接`),
    tricky: (grade, steps) => estimate(grade, `${number(steps)} 步，需要想一想`),
    obscure: (grade, steps) => estimate(grade, `${number(steps)} 步，解法很難看出來`),
  },
};
