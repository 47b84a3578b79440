import type { Messages } from '../types';
import { number } from './grammar';

export const library: Messages['library'] = {
  compareNames: new Intl.Collator('zh-Hant-TW', { numeric: true }).compare,
  title: '我的迷宮',
  search: '搜尋',
  searchAmong: (count) => `搜尋 ${number(count)} 個迷宮`,
  import: '匯入',
  lastReport: '匯入結果',
  exportAll: '全部匯出',
  showMore: '顯示更多',
  noMatch: '沒有這個名稱的迷宮。',
  empty: '你做的迷宮會存在這個瀏覽器裡。也可以把迷宮檔案拖曳到這個頁面。',
  makeFirst: '做第一個迷宮',
  unavailable:
    '瀏覽器的儲存空間遭到封鎖或沒有回應，無法顯示已儲存的迷宮。你還是可以做迷宮，再用連結或下載的方式保存。',
  notSaved: '未儲存',
  changeNotKept: '儲存空間已滿或遭到封鎖，這項變更可能不會保留。',
  undo: '復原',

  card: {
    play: (name) => `遊玩「${name}」`,
    mend: (name) => `修正「${name}」`,
    edit: (name) => `編輯「${name}」`,
    share: (name) => `分享「${name}」`,
    rename: (name) => `重新命名「${name}」`,
    duplicate: (name) => `建立「${name}」的副本`,
    delete: (name) => `刪除「${name}」`,
    name: '名稱',
    copyOf: (name) => `${name}（副本）`,
    hasProblems: '有問題',
    noResult: '還沒有成績',
    best: (score, time) =>
      time === undefined ? `最佳 ${number(score)} 分` : `最佳 ${number(score)} 分，${time}`,
    secondVersion: '另一個版本',
  },

  damaged: {
    name: '損毀的迷宮',
    about: '這個迷宮無法讀取，但可以保留剩下的資料。',
    download: '下載剩下的資料',
    delete: '刪除損毀的迷宮',
  },

  bin: {
    title: '垃圾桶',
    empty: '垃圾桶是空的。',
    open: (count) => `垃圾桶（${number(count)}）`,
    close: '回到我的迷宮',
    keptFor: (days) => `保留 ${days} 天，在關卡包裡的位置也會留著。`,
    daysLeft: (days) => `還剩 ${days} 天`,
    restore: '還原',
    restoreMaze: (name) => `還原「${name}」`,
    erase: (name) => `永久刪除「${name}」`,
    moved: (name) => `已將「${name}」移到垃圾桶。`,
    erased: (name) => `已永久刪除「${name}」。`,
  },

  backup: {
    atRisk: '瀏覽器可能會清除你的迷宮。七天沒開啟這個網站，Safari 就會清除。',
    make: '備份',
    notMade: '無法讀取已儲存的迷宮，所以沒有備份。',
    exportRest: '匯出其他資料',
  },

  pack: {
    all: '關卡包',
    new: '新增關卡包',
    untitled: '未命名關卡包',
    title: '關卡包',
    name: '關卡包名稱',
    namePrompt: '幫關卡包取個名字',
    offered: '你的迷宮',
    find: '搜尋要加入的迷宮',
    members: '關卡包裡的迷宮',
    empty: '請照遊玩的順序加入迷宮。',
    holds: (count, most) => `共 ${number(count)} 關（最多 ${number(most)} 關），順序如下：`,
    hasProblems: '有問題',
    add: (name) => `加入「${name}」`,
    moveUp: (name) => `上移「${name}」`,
    moveDown: (name) => `下移「${name}」`,
    remove: (name) => `移除「${name}」`,
    notSaved: '儲存空間已滿或遭到封鎖，這個關卡包沒有儲存。它的連結還是可以用。',
    share: '分享關卡包',
    play: '遊玩關卡包',
    assembling: '正在組合關卡包',
    delete: '刪除關卡包',
    deleted: '已刪除關卡包，裡面的迷宮都還在。',
  },

  ownMaze: {
    unavailable: '無法開啟我的迷宮',
    whyUnavailable: '瀏覽器的儲存空間遭到封鎖或沒有回應。沒有任何資料被刪除。',
    tryAgain: '再試一次',
    missing: '這裡沒有這個迷宮',
    whyMissing:
      '這個網址只能在做出這個迷宮的瀏覽器裡開啟。要把迷宮傳給別人或別的裝置，請用它的「分享」按鈕。',
    seeLibrary: '查看我的迷宮',
    unplayable: '還不能玩',
    edit: '編輯',
    testingFromCell: '從指定的格子試玩',
  },
};
