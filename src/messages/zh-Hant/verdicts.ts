import type { Messages } from '../types';
import { number } from './grammar';

export const verdicts: Messages['verdicts'] = {
  beatable: '<b>可以過關。</b>',
  parSteps: (steps) => `標準步數\u00a0${number(steps)}\u00a0步。`,
  shortest: '已證明沒有更短的路線。',
  losing: (lives) => `<b>可以過關</b>，但這條路線會損失 ${number(lives)} 條生命。`,
  needsALife: '<b>不損失生命就無法過關。</b>損失生命的路線也還沒找到。',
  impossible: '<b>無法過關。</b>',
};
