import type { verdicts as english } from '../en/verdicts';
import { number } from './grammar';

export const verdicts: typeof english = {
  parSteps: (steps) => `標準步數\u00a0${number(steps)}\u00a0步。`,
  shortest: '已證明沒有更短的路線。',
  impossible: '<b>無法過關。</b>',
};
