import type { Messages } from '../types';
import { number } from './grammar';

export const verdicts: Messages['verdicts'] = {
  parSteps: (steps) => `標準步數\u00a0${number(steps)}\u00a0步。`,
  shortest: '已證明沒有更短的路線。',
  impossible: '<b>無法過關。</b>',
};
