import type { Messages } from '../types';
import { allOf, number } from './grammar';

export const share: Messages['share'] = {
  checking: '正在檢查迷宮',
  checkingMaze: '正在檢查能不能過關…',
  checkingPack: (left) => `正在檢查能不能過關，還剩 ${number(left)} 關…`,
  skipCheck: '不等了',

  warning: {
    unplayable: { title: '這個迷宮還不能玩', outcome: '它的連結會開啟編輯器，並顯示這些問題。' },
    impossible: { title: '這個迷宮無法過關', outcome: '朋友可以玩，但永遠過不了關。' },
    pack: { title: '有些迷宮無法過關', outcome: '玩家只能跳過這些迷宮。' },
    andMore: (count) => `還有 ${number(count)} 個問題。`,
    change: '回去修改',
    inMaze: (position, problem) => `第 ${number(position)} 關：${problem}`,
    fixed: '修正後的迷宮像這樣。按「復原」就能改回來。',
    fix: '修正並分享',
    showProblems: '顯示問題',
    cancel: '先不要',
    proceed: '還是要分享',
  },

  yourMaze: '你的迷宮',
  yourPack: '你的關卡包',
  firstOf: (count) => `第 1 關，共 ${number(count)} 關`,
  qrCode: '連結的 QR 碼',
  enlargeQr: '放大 QR 碼',
  link: '連結',
  tooLongToShow: '連結太長，無法顯示。',
  held: '檢查完就會出現連結。',
  writing: '正在產生連結…',
  writingProgress: '正在產生連結',
  copy: '複製',
  send: '傳送',
  more: '更多',
  nickname: '你的暱稱',
  whoFrom: '讓對方知道你是誰',
  optional: '可以不填',
  includeRuns: '附上我的成績',
  includeRun: '附上我的紀錄，讓對方來挑戰',

  advice: {
    impossible: '這個迷宮無法過關。',
    impossibleInPack: '有些迷宮無法過關。',
    undecided: '還不確定這個迷宮能不能過關。',
    undecidedInPack: (positions) =>
      `還不確定${allOf(positions.map((position) => `第 ${number(position)} 關`))}能不能過關。`,
    costsALife: '這個迷宮還找不到不損失生命的過關路線。',
    local:
      '這個連結只能在這台電腦上使用。請按下方的「儲存成網頁」再傳；要給全班用，啟動時加上 --host。',
    localWithNoPage:
      '這個連結只能在這台電腦上使用。請到「更多」改傳檔案；要給全班用，啟動時加上 --host。',
    tooLongForChat: '這個連結太長，許多通訊軟體傳不了，也做不成 QR 碼。請到「更多」改傳檔案。',
    tooLongForQr: '這個連結太長，做不成 QR 碼。',
  },

  copyAs: '複製成',
  forms: { code: '連結代碼', text: '關卡文字', art: '字元畫', embed: '嵌入碼' },
  copied: {
    link: '已複製連結',
    code: '已複製連結代碼',
    text: '已複製關卡文字',
    art: '已複製字元畫',
    embed: '已複製嵌入碼',
    source: '已複製程式碼',
  },
  copyAsCode: '複製程式碼',
  copyByHand: '瀏覽器不允許複製。請自己選取文字再複製。',
  downloadInstead: '瀏覽器不允許複製。請改用下載。',
  toCopy: '要複製的文字',

  fileOrCode: '檔案或程式碼',
  challenge: '挑戰',
  download: (extension) => `下載 .${extension}`,

  card: {
    save: '分享卡',
    hint: '拖進 Mazemunch 就能玩的圖片。',
  },

  page: {
    save: '儲存成網頁',
    hint: '只有一個檔案，離線也能玩。可以傳給朋友，或上傳到 itch.io。',
    saved: '已儲存。開啟檔案就能玩。',
    notLoaded: '無法產生網頁。請檢查網路連線，再試一次。',
    tooLarge: (mostKb) => `網頁會超過 ${number(mostKb)} kB。請分成幾個比較小的關卡包。`,
  },

  received: {
    refused: '無法開啟這個連結',
    update: '更新後開啟',
    playCampaign: '開始闖關',
  },
};
