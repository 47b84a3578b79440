import type { Messages } from '../../types';
import { character, number } from '../grammar';

type Editor = Messages['editor'];

export const bar: Editor['bar'] = {
  library: '我的迷宮',
  name: '迷宮名稱',
  help: '說明',
  helpTip: '按鍵與手勢（?）',
  settings: '設定',
  saving: {
    unsaved: '尚未存入我的迷宮',
    saving: '儲存中…',
    saved: '已儲存',
    textLeft: '文字尚未儲存',
  },
  notKept: '儲存空間已滿或遭到封鎖，這個迷宮沒有存下來。你還是可以繼續編輯。',
  download: '下載',
  tryAgain: '再試一次',
};

export const panels: Editor['panels'] = {
  label: '面板',
  names: { check: '檢查', suggest: '建議', size: '大小', rules: '規則', text: '文字' },
};

export const check: Editor['check'] = {
  toMend: (count) => `修正 ${number(count)} 個問題後才能遊玩`,
  seeProblems: '查看問題',
  route: '路線',
  routeTip: '畫出求解器找到的路線',
  deaths: '熱區圖',
  deathsTip: '顯示機器人被抓到的位置',
  watch: '觀看',
  watchTip: '在迷宮上走一遍',
  attempt: '最佳嘗試',
  attemptTip: '畫出最佳的嘗試，以及它結束的位置',
  matters: '哪些必要',
  mattersTip: '找出哪些鑰匙、開關、傳送門和能量豆可以略過',
  trail: '上次試玩',
  trailTip: '顯示你上次走的路線，圓圈是每條生命結束的位置',
  problems: '問題',
  error: '錯誤',
  notice: '提醒',
  show: '顯示位置',
};

export const quickEdits: Editor['quickEdits'] = {
  word: '要用牆拼出的字',
  wordPlaceholder: '用牆拼英文或數字',
  stamp: '蓋上',
  noLetter: (char) => `牆拼不出${character(char)}。請用 A 到 Z、數字和 ! ? + - . 這些符號。`,
};

export const size: Editor['size'] = {
  width: '寬度',
  height: '高度',
  keepInPlace: '固定位置',
  anchor: '錨點',
  anchors: {
    topLeft: '左上',
    top: '正上',
    topRight: '右上',
    left: '正左',
    centre: '中央',
    right: '正右',
    bottomLeft: '左下',
    bottom: '正下',
    bottomRight: '右下',
  },
  resize: '調整大小',
  willCut: (tiles) => `標成紅色的 ${number(tiles)} 個圖塊會被裁掉，按「復原」就能找回。`,
  willReturn: (tiles) => `先前裁掉的 ${number(tiles)} 個圖塊會回來。`,
  handles: '也可以拖曳迷宮四邊的把手。',
};

export const text: Editor['text'] = {
  label: '關卡文字',
  settingsKept: '名稱、作者、規則、顏色和留言維持不變。',
  tooLarge: '這個連結太大，無法在這裡讀取。',
  pack: '這是一個關卡包。',
  mazeKept: '迷宮維持不變。',
  setAside: (texts) => `暫放了 ${number(texts)} 份文字`,
  bringBack: '取回',
  discard: '捨棄',
  import: '匯入',
};
