import type { Messages } from '../../types';
import { number, place } from '../grammar';

export const insights: Messages['editor']['insights'] = {
  bar: '路線預覽',
  play: '播放預覽',
  pause: '暫停預覽',
  hide: '隱藏路線',
  step: '步數',
  stepOf: (step, steps) => `第 ${number(step)} 步，共 ${number(steps)} 步`,
  noRoute: '沒有路線可以顯示。',
  route: '目前找到的最佳路線，從藍色走到黃色。',
  costlyRoute: '目前找到的最佳路線，紅圈是失去生命的位置。',
  attempt: {
    caught: (at) => `最佳嘗試在${place(at)}被抓到。`,
    timeUp: (at) => `最佳嘗試在${place(at)}用完時間。`,
    stopped: (at) => `最佳嘗試停在${place(at)}。`,
  },
  left: (pellets) => (pellets > 0 ? `還剩 ${number(pellets)} 顆豆子。` : '沒能走到出口。'),
  without: {
    key: (at) => `不拿${place(at)}的鑰匙也能過關。`,
    switch: (at) => `不踩${place(at)}的開關也能過關。`,
    portal: (at) => `不走${place(at)}的那對傳送門也能過關。`,
    power: (at) => `不靠${place(at)}的能量豆嚇鬼也能過關。`,
  },

  timesCaught: '機器人被抓到的次數',
  neverCaught: '沒有機器人被抓到。',
  noHeatYet: '機器人還沒玩過這個迷宮。',

  parts: {
    key: (at) => `${place(at)}的鑰匙`,
    switch: (at) => `${place(at)}的開關`,
    portal: (at) => `${place(at)}的那對傳送門`,
    power: (at) => `${place(at)}的能量豆`,
  },
  checking: '檢查中…',
  answers: {
    skippable: '<b>可以略過。</b>',
    needed: '<b>一定要用到。</b>',
    undecided: '<b>無法判定。</b>',
  },
  frightAnswers: {
    skippable: '<b>不靠它嚇鬼也行。</b>',
    needed: '<b>一定要靠它嚇鬼。</b>',
    undecided: '<b>無法判定。</b>',
  },
  atPar: '<b>而且和最佳路線一樣短。</b>',
  underPar: (gap) => `<b>而且比最佳路線少 ${gap}。</b>`,
  overPar: (gap) => `找到的路線比最佳路線多 ${gap}。`,
  show: '看走法',
};
