import type { Messages } from '../types';
import { number } from './grammar';

export const played: Messages['played'] = {
  title: '玩過的',
  empty: '朋友傳來的迷宮和關卡包，會連同你的成績留在這裡。',
  tooLong: '連結太長，無法留在「玩過的」，請自己保存。',
  classResults: '全班成績',
  by: (authors) => `作者：${authors.join('、')}`,
  challengedBy: (names) => (names.length > 0 ? `挑戰者：${names.join('、')}` : '有人向你挑戰'),
  notWon: '還沒過關',
  cleared: (count, size) => `已過 ${number(count)} 關，共 ${number(size)} 關`,
  playAgain: (name) => `再玩一次「${name}」`,
  editCopy: (name) => `編輯「${name}」的副本`,
  remove: (name) => `移除「${name}」`,
  removed: (name) => `已移除「${name}」，成績還留著。`,
};
