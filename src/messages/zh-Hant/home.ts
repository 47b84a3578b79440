import type { Messages } from '../types';
import { number } from './grammar';

export const home: Messages['home'] = {
  title: '玩迷宮，也畫迷宮',
  slogan: '吃豆、逃跑、自己蓋',
  pitch: '甩開鬼，再畫個迷宮考考朋友。',
  demonstration: '四隻鬼在迷宮裡追著小精靈跑',
  play: '遊玩',
  continue: '繼續',
  nextMaze: (world, maze) => `${world} · ${maze}`,
  quickStart: '按方向鍵也能直接開始',
  dailyIdea: '每天都有新的追逐關和解謎關。',
  dailyDone: '兩關都過了',
  endlessInShort: '只有三條命',
  endlessIdea: '一關接一關，越來越快。',
  highScore: (score) => `最高 ${number(score)} 分`,
  make: '畫迷宮',
  makeInShort: '畫好就能分享',
  makeIdea: '畫好牆，再把鬼放進去。',
  worlds: '世界',
  cleared: (cleared, count) => `${count} 關中已過 ${cleared} 關`,
};
