import type { Messages } from '../types';
import { early } from './early';
import { number } from './grammar';

export const friends: Messages['friends'] = {
  ...early.friends,
  you: '你',
  waysIn: { makeOne: '畫個迷宮', playMore: '玩更多' },
  scoreboard: {
    title: '排行榜',
    all: (count) => `排行榜：${number(count)} 筆紀錄`,
    more: (count) => `+${number(count)}`,
    watch: (name) => `看「${name}」的重播`,
    race: (name) => `和「${name}」比賽`,
    unsaved: '無法儲存排行榜。',
  },
  summary: {
    complete: '全部過關！',
    partial: (won, count) => `${count} 關過了 ${won} 關`,
    theirs: (name, won, count) => `${name ? `「${name}」` : '對方'}過了 ${won} 關，共 ${count} 關`,
    sender: '對方',
    maze: '迷宮',
    points: (score) => `${number(score)} 分`,
    whatCounts: '用正常速度過關，而且沒有倒轉或看示範，才會算進成績。',
    unsaved: '無法儲存你的紀錄，離開前請先傳送。',
    send: '傳送我的成績',
    play: '玩這個關卡包',
    carryOn: '繼續玩',
    again: '再玩一次',
    collect: '比較大家的成績',
  },
  linkCalled: (line) => `第 ${line} 行的連結`,
};
