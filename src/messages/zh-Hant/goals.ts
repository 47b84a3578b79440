import type { Messages } from '../types';
import { early } from './early';
import { number, roundTime } from './grammar';

const medals = { gold: '金牌', silver: '銀牌', bronze: '銅牌' };

const rival = (name: string) => (name ? `「${name}」` : '對手');

export const goals: Messages['goals'] = {
  ...early.goals,
  hud: { ...early.goals.hud, starReached: '分數已經夠拿星星' },
  medals,
  star: '星星',
  cleared: '已過關',
  list: {
    label: '目標',
    medalTime: roundTime,
    starScore: (score) => `${number(score)} 分`,
    starTip: '以這個分數過關。要吃到鬼或點心才夠。',
    earned: '已獲得',
  },
  result: {
    ...early.goals.result,
    label: '結果',
    medal: (medal) => medals[medal],
    newMedal: (medal) => `獲得${medals[medal]}！`,
    newStar: '獲得星星！',
    newBest: '新紀錄！',
    nextMedal: (medal, by) => `離${medals[medal]}還差 ${by}`,
    nextStar: (score) => `離星星還差 ${number(score)} 分`,
    practice: '練習不列入紀錄。',
    score: '分數',
    time: '時間',
    bestTime: (took) => `最佳 ${took}`,
    bestScore: (score) => `最佳 ${number(score)}`,
    total: (score) => `加上前面的迷宮，共 ${number(score)} 分`,
    watch: '重播',
  },
  race: {
    unfinished: (name, score) => `${rival(name)}沒有過關，得到 ${number(score)} 分。`,
    won: (name, took, score) => `${rival(name)}過關花了 ${took}，得到 ${number(score)} 分。`,
    level: (name) => `你和${rival(name)}平手。`,
    ahead: (name, by) => `你比${rival(name)}快 ${by}。`,
    behind: (name, by) => `${rival(name)}比你快 ${by}。`,
  },
};
