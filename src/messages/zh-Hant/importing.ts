import type { Messages } from '../types';
import { character, number } from './grammar';

const listed = ({ mazes, packs, results }: Record<'mazes' | 'packs' | 'results', number>) =>
  [
    mazes > 0 && `${number(mazes)} 個迷宮`,
    packs > 0 && `${number(packs)} 個關卡包`,
    results > 0 && `${number(results)} 筆成績`,
  ]
    .filter(Boolean)
    .join('、');

export const importing: Messages['importing'] = {
  title: '匯入',
  reading: '讀取中',
  pastedText: '貼上的文字',
  notKept: '儲存空間已滿或遭到封鎖，這個迷宮沒有存進「我的迷宮」。',
  packNotKept: '儲存空間已滿或遭到封鎖，這個關卡包沒有存進「我的迷宮」。',
  traceTitle: (file) => `描圖：${file}`,

  paste: {
    title: '貼上連結',
    label: '連結、代碼或迷宮',
    prompt: '連結、代碼、含有連結的整則訊息，或是文字格式的迷宮',
    open: '開啟',
  },

  summary: {
    read: (read, all) => `${number(all)} 個項目中，有 ${number(read)} 個可以讀取。`,
    kept: (count) => `有 ${number(count)} 個迷宮已存進「我的迷宮」。`,
    notKept: (count) => `儲存空間已滿或遭到封鎖，有 ${number(count)} 個迷宮無法儲存。`,
    needLegend: (count) => `有 ${number(count)} 個檔案要先設定圖例。`,
    reportNotSaved: '重新整理後，這份清單就會消失。',
  },

  row: {
    searching: '正在尋找路線…',
    beatable: '可以過關。',
    impossible: '無法過關。',
    unknown: '還沒找到路線。',
    needsLegend: '需要設定圖例。',
    pack: '這是關卡包。可以從這裡開啟，不會存進「我的迷宮」。',
    run: '這是挑戰。可以從這裡開啟，不會存進「我的迷宮」。',
    mazesNeedLegend: (count) => `裡面有 ${number(count)} 個迷宮，需要設定圖例。`,
    picture: '這是圖片，可以描成迷宮。',
    pictureGone: '這是圖片。再開啟一次，就能描成迷宮。',
    packKept: '這是關卡包，已存進「我的迷宮」。',
    trace: '描圖',
    traceFile: (file) => `把「${file}」描成迷宮`,
    open: '開啟',
    openFile: (file) => `開啟「${file}」`,
    legend: '圖例',
    legendFor: (file) => `「${file}」的圖例`,
  },

  restored: {
    added: (contents) => `已加入 ${listed(contents)}。`,
    nothingAdded: '沒有加入任何東西。',
    present: (contents) => `原本就有：${listed(contents)}。`,
    failed: (contents) => `儲存空間已滿或遭到封鎖，請留著這個檔案。未儲存：${listed(contents)}。`,
    damaged: (count) => `有 ${number(count)} 個迷宮已損毀，仍留在檔案裡。`,
    skipped: (count) => `有 ${number(count)} 筆其他紀錄已損毀，仍留在檔案裡。`,
    see: '查看',
  },

  legend: {
    title: (file) => `圖例：${file}`,
    guesses: '這些符號的意思是猜的，請對照圖片檢查。',
    space: '空格',
    unprintable: character,
    dropTop: '略過開頭的行數',
    dropBottom: '略過結尾的行數',
    symbols: (count) => `${number(count)} 個符號`,
    mixed: '不只一種',
    shared: (count) => `這個圖例會套用到 ${number(count)} 個迷宮。`,
    unreadable: (count) => `有 ${number(count)} 個迷宮無法加入。按叉叉可以查看原因。`,
    all: (count) => `全部 ${number(count)} 個迷宮`,
    show: (name) => `顯示「${name}」`,
    numbered: (file, place) => `${file || '迷宮'} ${place}`,
    add: (count) => `加入 ${number(count)} 個迷宮`,
    trace: '改用描圖',
    use: '使用這個圖例',
    back: '回到清單',
  },
};
