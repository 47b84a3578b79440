import type { Messages } from '../types';
import { early } from './early';

export const shell: Messages['shell'] = {
  ...early.shell,
  places: '迷宮',
  campaign: '闖關',
  daily: '每日迷宮',
  dailyInShort: '每日',
  library: '我的迷宮',
  open: '開啟',
  newMaze: '新增迷宮',
  folderEmpty: '這個資料夾是空的。',
  folderUnreadable: '無法讀取這個資料夾。',
  percent: (value) => `${value}%`,
  wholeNumber: (min, max) => `請輸入 ${min} 到 ${max} 的整數。`,
};
