import type { Messages } from '../types';
import { number } from './grammar';

const written = (date: string, options: Intl.DateTimeFormatOptions) =>
  new Date(date)
    .toLocaleDateString('zh-Hant-TW', { ...options, timeZone: 'UTC' })
    .replace(/\s*(\d+)\s*/g, ' $1 ')
    .trim();

export const daily: Messages['daily'] = {
  title: '每日迷宮',
  heading: (day) => `每日迷宮 #${day}`,
  twists: {
    picnic: { name: '野餐', idea: '鬼走得慢，點心隨你吃。' },
    wormholes: { name: '蟲洞', idea: '從這頭進去，從那頭出來。' },
    rink: { name: '溜冰場', idea: '冰上不能煞車，也不能轉彎。' },
    traffic: { name: '尖峰時刻', idea: '到處是單行道，還有巡邏鬼。' },
    heist: { name: '金庫大盜', idea: '搬空金庫，然後快逃。' },
    arcade: { name: '街機', idea: '大迷宮、全速、四隻鬼。' },
    caveIn: { name: '大崩塌', idea: '地板會在你身後塌掉。' },
  },
  kinds: { chase: '追逐', puzzle: '解謎' },
  names: { chase: (day) => `每日追逐 #${day}`, puzzle: (day) => `每日解謎 #${day}` },
  play: { chase: '玩追逐', puzzle: '玩解謎' },
  seeStreak: '看連勝紀錄',
  again: '再玩一次',
  date: (date) => written(date, { weekday: 'long', day: 'numeric', month: 'long' }),
  month: (month) => written(month, { month: 'long', year: 'numeric' }),
  weekday: (date) => written(date, { weekday: 'narrow' }),
  streak: '連勝天數',
  bestStreak: '最長連勝',
  streakOf: (days) => `連勝 ${number(days)} 天`,
  tomorrow: (twist, minutes) =>
    `${minutes < 60 ? `${minutes} 分鐘` : `${Math.round(minutes / 60)} 小時`}後：${twist}`,
  calendar: '月曆',
  earlierMonth: '上個月',
  laterMonth: '下個月',
  wins: (wins) => ['還沒過關。', '過了一關。', '兩關都過了。'][wins],
  day: (date) => `${written(date, { day: 'numeric', month: 'long' })}。`,
  onTime: '當天完成。',
  late: '這是之前的迷宮，不算進連勝。',
  backToToday: '回到今天',
  drawing: '正在出題…',
  newDay: '新的一天開始了。',
  today: '今天的迷宮',
  exit: '每日迷宮',
  notYet: '還沒開放',
  comeBack: (date) => `請在 ${written(date, { dateStyle: 'long' })}再來。`,
  noSuchDay: '這個網址沒有每日迷宮。',
  share: '分享成績',
  copied: '已複製',
  copyByHand: '你的成績，請自行複製',
  result: {
    heading: (day, twist) => `Mazemunch #${day} · ${twist}`,
    line: (kind, took, tries) => `${kind} ${took} · 試了 ${number(tries)} 次`,
    untimed: (kind) => `${kind}過關`,
    late: '事後補玩',
  },
};
