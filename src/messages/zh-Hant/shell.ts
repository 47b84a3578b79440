import type { Messages } from '../types';

export const shell: Messages['shell'] = {
  pageTitle: (title) => `${title} · Mazemunch`,
  home: 'Mazemunch 首頁',
  openInSite: '在 Mazemunch 開啟',
  places: '迷宮',
  campaign: '闖關',
  daily: '每日迷宮',
  dailyInShort: '每日',
  library: '我的迷宮',
  open: '開啟',
  newMaze: '新增迷宮',
  close: '關閉',
  reload: '重新整理',
  lookingForUpdate: '正在檢查更新…',
  broken: {
    title: '出了點問題',
    notLoaded: 'Mazemunch 有一部分無法載入，可能是網站剛更新過。你儲存的迷宮都還在。',
    crashed: '這個畫面停止運作了。你儲存的迷宮都還在。',
    download: '下載草稿',
  },
  editorNotLoaded: '無法載入編輯器。',
  folderEmpty: '這個資料夾是空的。',
  folderUnreadable: '無法讀取這個資料夾。',
  directionPad: '方向按鈕',
  percent: (value) => `${value}%`,
  wholeNumber: (min, max) => `請輸入 ${min} 到 ${max} 的整數。`,
};
