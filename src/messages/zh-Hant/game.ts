import type { Messages } from '../types';
import { number, places, time } from './grammar';

export const game: Messages['game'] = {
  number,
  time,
  sentences: (all) => all.filter(Boolean).join(''),
  untitled: '未命名迷宮',
  tiles: {
    floor: '地板',
    wall: '牆',
    pellet: '豆子',
    power: '能量豆',
    player: '小精靈',
    ghost: '鬼',
    door: '鬼屋門',
    chaser: '追擊鬼',
    ambusher: '埋伏鬼',
    flanker: '包抄鬼',
    shy: '膽小鬼',
    wanderer: '遊蕩鬼',
  },
  presets: { classic: '經典', arcade: '街機', terminal: '終端機' },
  grades: { easy: '簡單', medium: '普通', hard: '困難', brutal: '極難' },
  formats: {
    text: '關卡文字',
    lay: 'Berkeley .lay',
    plain: 'JPacman',
    gridpp: 'Grid++',
    digits: 'Grid++ 數字',
  },
  impossible: {
    caught: ({ withinMs }) => `不管怎麼走，都會在 ${time(Math.max(1, withinMs))}內被抓到。`,
    unsafe: ({ cells }) => `有 ${number(cells.length)} 顆豆子不可能安全吃到${places(cells)}。`,
    exclusive: () => '每顆豆子都吃得到，但沒有一條路線能活著全部吃完。',
  },
};
