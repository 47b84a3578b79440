import { LIMITS } from '../../game/level/limits';
import type { Messages } from '../types';
import { game } from './game';
import { allOf, character, number, oneOf, place, places } from './grammar';

const ROWS_NAMED = 10;
const LIBRARY_FAULTS = {
  'cut-short': '這個備份檔不完整或已損毀。',
  newer: '這個備份檔是用較新版的 Mazemunch 製作的。',
  damaged: '這個備份檔已損毀。',
  'too-long': '超過備份檔 256 MB 的上限。',
  misplaced: '這是備份檔，不是單一迷宮。請到網站的「我的迷宮」用「匯入」開啟。',
};
const FIELDS = {
  note: '開場留言',
  winNote: '過關留言',
  name: '名稱',
  author: '作者',
  pack: '關卡包名稱',
};

export const problems: Messages['problems'] = {
  'no-player': () => '還沒有小精靈。請放一個當作起點。',
  'several-players': ({ cells }) => `有 ${number(cells.length)} 個小精靈，請只留一個。`,
  'no-pellets': () => '沒有豆子，所以無法過關。',
  'unreachable-pellets': ({ cells }) =>
    `有 ${number(cells.length)} 顆豆子是小精靈吃不到的${places(cells)}。`,
  'portal-without-twin': ({ cells }) => `同號碼的傳送門必須剛好兩個${places(cells)}。`,
  'no-way-out': ({ cells }) => `小精靈走不到出口${places(cells)}。`,
  'lock-without-key': ({ cells }) => `有鎖卻沒有鑰匙，所以它只是一道牆${places(cells)}。`,
  'key-without-lock': ({ cells }) => `有鑰匙卻沒有鎖可以開${places(cells)}。`,
  'gate-without-switch': ({ cells }) => `有閘門卻沒有開關，所以它永遠不會動${places(cells)}。`,
  'switch-without-gate': ({ cells }) => `有開關卻沒有閘門可以控制${places(cells)}。`,
  'no-ghosts': () => '沒有鬼，所以小精靈不會被追。',
  'ghost-shut-in': ({ cells }) => `有 ${cells.length} 隻鬼永遠追不到小精靈${places(cells)}。`,
  'ghost-beside-start': ({ cells }) => `有鬼一開始就在小精靈旁邊${places(cells)}。`,
  'tunnels-off': () => '邊緣有相對的開口，但隧道沒有開啟。',

  'short-rows'({ cells, oneLong }) {
    const rows = cells
      .slice(0, ROWS_NAMED)
      .map(([, y]) => y + 1)
      .join('、');
    if (oneLong) return `第 ${rows} 列比其他列長，其他列已用地板補齊。`;
    return `第 ${rows} 列${cells.length > ROWS_NAMED ? `等 ${cells.length} 列` : ''}太短，已用地板補齊。`;
  },
  'tunnels-assumed': () => '有些豆子要穿過邊緣才吃得到，所以已開啟隧道。',
  'openings-joined': () => '邊緣有彼此相對的開口，所以已開啟隧道。',
  'start-assumed': () => '迷宮沒有標出小精靈，所以已選好一個起點。你可以在編輯器裡移動它。',
  'floor-assumed': () => '牆外、牆內或鬼屋裡的豆子已改成地板。',
  'title-assumed': ({ line, word, isName }) =>
    isName
      ? `第 ${line} 行：「${word}」不是設定項目，所以這一行被當成名稱。請刪除它，或在前面加上「name:」來保留。`
      : `第 ${line} 行：「${word}」不是設定項目，所以略過了這一行。`,
  'ghost-order': () => '有編號的起點不再保留順序：全都成為一般的鬼，依閱讀順序排列。',

  empty: () => '這裡沒有迷宮。',
  'not-a-maze': () => '這看起來不像迷宮。',
  'unknown-character'(facts) {
    if (!('char' in facts))
      return facts.symbols
        ? `圖例漏掉了${allOf(facts.symbols.map(character))}。`
        : '這張地圖沒有說明各個符號的意思。';
    const {
      char,
      line,
      cells: [cell],
    } = facts;
    const unknown = `${place(cell)}${line === cell[1] + 1 ? '' : `（文字的第 ${line} 行）`}有不認得的字元${character(char)}。`;
    return 'needsRulesLine' in facts
      ? `${unknown}如果這個迷宮有機關，請在最上面加一行「rules: classic」或「rules: puzzle」。`
      : unknown;
  },
  'unknown-setting': ({ line, word, settings }) =>
    `第 ${line} 行：「${word}」不是設定項目。可用的設定有${allOf(settings.map(character))}。`,
  'repeated-setting': ({ line, setting }) =>
    `第 ${line} 行：「${setting}」出現兩次，而且值不一樣。`,
  'bad-rule': ({ line, setting, allowed }) =>
    'words' in allowed
      ? `第 ${line} 行：「${setting}」必須是${oneOf(allowed.words.map(character))}。`
      : `第 ${line} 行：「${setting}」必須是 ${allowed.min} 到 ${allowed.max} 的整數。`,
  'too-big': ({ width, height }) =>
    `這個迷宮有 ${width} × ${height} 格，上限是 ${LIMITS.side} × ${LIMITS.side}。`,
  'too-long': () => '超過關卡文字 1 MB 的上限。',
  'too-many-ghosts': ({ count }) => `這樣會有 ${number(count)} 隻鬼，上限是 ${LIMITS.ghosts} 隻。`,
  'name-too-long': ({ field, most }) => `${FIELDS[field]}超過 ${most} 個字的上限。`,
  'damaged-link': () => '這個連結已損毀：有一部分不見了或被改過。請對方再傳一次。',
  'newer-link': () => '這個連結是用較新版的 Mazemunch 製作的。',
  'unknown-link': () => '這個網址沒有迷宮或頁面。如果是別人傳來的，請對方再傳一次。',
  unreadable: () => '無法讀取這個檔案。',
  'too-many-grids': ({ count }) =>
    `這個檔案有 ${number(count)} 個迷宮，上限是 ${LIMITS.packMazes} 個。請分成幾個檔案。`,
  'bad-tiled-map': () =>
    '無法讀取這張 Tiled 地圖。請使用方格、減少圖層，並把圖層格式設為 CSV 後再儲存。',
  'bad-library': ({ fault }) => LIBRARY_FAULTS[fault],
  'no-worker': () => '無法產生迷宮。請重新整理頁面再試一次。',
  'bad-picture': () => '這張圖片已損毀，或是無法讀取的格式。',
  'too-many-pixels': ({ width, height, most }) =>
    `這張圖片有 ${number(width)} × ${number(height)} 像素，上限是總共 ${number(most)} 像素。`,
  'svg-too-long': () => '這個 SVG 超過 2 MB 的上限。請改存成 PNG。',
  'stripped-card': () =>
    '這張分享卡裡的迷宮不見了，可能是被通訊軟體壓縮過。如果上面有 QR 碼，請掃描它，或請對方改傳連結或原始檔案。',
  'replay-too-long': () => `這段重播超過 ${number(LIMITS.replaySteps)} 步的上限。`,
  'bad-move': ({ move, char }) => `第 ${move} 步是${character(char)}，但只能用 R、U、L、D 和 -。`,
  'bad-recipe': (limit) =>
    'ghosts' in limit
      ? `自動產生的迷宮最多只能有 ${limit.ghosts} 隻鬼。`
      : `自動產生${limit.house ? '且有鬼屋' : ''}的迷宮，每邊要有 ${limit.least} 到 ${limit.most} 格。`,
  'not-generated': ({ grade }) =>
    `以這個大小和鬼的數量，做不出能過關的${grade ? `「${game.grades[grade]}」` : ''}迷宮。請換個鬼的數量試試。`,
};
