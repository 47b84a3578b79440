import type { Messages } from '../../types';
import { number } from '../grammar';

export const rules: Messages['editor']['rules'] = {
  kind: '玩法',
  kinds: { live: '追逐', turns: '解謎（回合制）' },
  speeds: { playerStepMs: '小精靈速度', ghostStepMs: '鬼的速度' },
  speed: (cells) => `每秒 ${number(cells)} 格`,
  ghostsMove: '鬼的步調',
  pace: ({ moves, steps }) => `你走 ${number(steps)} 步，鬼走 ${number(moves)} 步`,
  unevenPace: (moves) => `你走 1 步，鬼約走 ${number(moves)} 步`,
  limits: {
    live: { label: '時間限制', amount: '幾秒內過關' },
    turns: { label: '步數限制', amount: '幾步內過關' },
  },
  advanced: '進階',
  preset: '規則組合',
  fields: {
    playerStepMs: { label: '小精靈每步時間', hint: '走一格要幾毫秒，數字越小越快。' },
    ghostStepMs: { label: '鬼每步時間', hint: '走一格要幾毫秒，越接近小精靈就越難。' },
    frightenedStepMs: { label: '鬼害怕時每步時間', hint: '鬼可以被吃掉時，走一格要幾毫秒。' },
    frightMs: { label: '害怕時間', hint: '能量豆的效果持續幾毫秒。' },
    lives: { label: '生命' },
    turning: {
      label: '轉彎',
      hint: '「預先輸入」會繼續走到能轉彎為止；「直接」遇到牆就停下。',
      options: { buffered: '預先輸入', direct: '直接' },
    },
    lineup: {
      label: '鬼的陣容',
      hint: '「經典」的鬼都會追人，只有第四隻亂逛；「街機」的鬼各有戰術。',
      options: { classic: '經典', arcade: '街機' },
    },
    eaten: {
      label: '被吃掉的鬼',
      hint: '在遠處等到害怕時間結束，或是跑回家復活。',
      options: { far: '到遠處', home: '回家' },
    },
    tunnels: { label: '隧道', hint: '邊緣上相對的開口彼此相通。' },
    scatter: { label: '散開', hint: '鬼不時會停止追趕，回到各自的角落。' },
    fruit: { label: '水果', hint: '起點會出現加分水果，每局兩次。' },
    clock: {
      label: '節奏',
      hint: '「回合」會等你走每一步。其他規則不會跟著改。',
      options: { live: '即時', turns: '回合' },
    },
    timeLimitMs: { label: '精確時限', hint: '要在幾毫秒內過關；0 表示不限時。' },
    seed: { label: '亂數種子', hint: '決定鬼的運氣。種子相同，遊戲就相同。' },
  },
  reset: (changes) => `重設 ${number(changes)} 項變更`,
};

export const look: Messages['editor']['look'] = {
  heading: '顏色與留言',
  colour: '顏色',
  note: '開場留言',
  notePlaceholder: '開始前會顯示',
  winNote: '過關留言',
  winNotePlaceholder: '過關後會顯示',
  author: '作者',
  authorPlaceholder: '你的名字（可以不填）',
};
