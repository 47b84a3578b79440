import { arcade } from './worlds/arcade';
import { bay } from './worlds/bay';
import { vault } from './worlds/vault';
import { frost } from './worlds/frost';
import { manor } from './worlds/manor';
import type { Messages } from '../types';

export const campaign: Messages['campaign'] = {
  name: '闖關',
  map: '地圖',
  worlds: {
    arcade: { name: '霓虹街機', idea: '豆子、能量豆，還有五種鬼。' },
    bay: { name: '漩渦灣', idea: '傳送門，還有只往一邊流的海流。' },
    vault: { name: '大金庫', idea: '鑰匙、鎖、開關和閘門。' },
    frost: { name: '薄冰湖', idea: '煞不住，也回不了頭。' },
    manor: { name: '午夜莊園', idea: '有的鬼在睡覺，有的鬼在巡邏。' },
  },
  worldNumber: (world) => `世界 ${world}`,
  puzzle: '解謎',
  onTo: (world) => `前往${world}`,
  mazes: { ...arcade, ...bay, ...vault, ...frost, ...manor },
  place: (series, maze, count) => `${series} · 第 ${maze} 關，共 ${count} 關`,
  next: '下一關',
  complete: (series) => `「${series}」全部完成！`,
  makeYourOwn: '自己畫一個',
};
