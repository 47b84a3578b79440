import type { CutOff, LossFacts } from '../../game/text/losses';
import type { Messages } from '../types';
import { game } from './game';
import { allOf, number, oneOf } from './grammar';

const KINDS: Record<LossFacts['tiles']['kind'], string> = {
  portal: '傳送門',
  arrow: '箭頭',
  key: '鑰匙',
  lock: '鎖',
  switch: '開關',
  gate: '閘門',
  ice: '冰面',
  cracked: '裂地板',
  treat: '點心',
  wayOut: '出口',
  sleeper: game.tiles.sleeper,
  patroller: game.tiles.patroller,
  door: '鬼屋門',
  'fixed-ghost': '鬼的固定個性',
  power: '能量豆',
  floor: '空地板',
};

const closed = ({ pellets, ghosts }: CutOff) =>
  `會封起來${pellets > 0 ? `；有 ${number(pellets)} 顆豆子吃不到，所以無法過關` : ''}${ghosts > 0 ? `；有 ${ghosts} 隻鬼會被關住` : ''}`;

export const losses: Messages['losses'] = {
  cannotHold: (lost) => `這個格式無法保留${allOf(lost)}。`,
  phrases: {
    name: () => '名稱',
    author: () => '作者',
    colour: () => '顏色',
    note: () => '開場留言',
    winNote: () => '過關留言',
    run: () => '挑戰紀錄',
    rules: () => '規則',
    tiles: ({ kind, as }) => `${KINDS[kind]}（會寫成${oneOf(as.map((name) => game.tiles[name]))}）`,
    players: () => '小精靈不是剛好一個的迷宮（在那裡不能玩）',
    'plain-pellets': () => '沒有一般豆子的迷宮（在那裡無法過關）',
    tunnels: (cutOff) => `隧道（${closed(cutOff)}）`,
    portals: (cutOff) => `傳送門的通道（${closed(cutOff)}）`,
    'open-edges': ({ width, height, tooBig }) =>
      `開放的邊緣（會加上一道牆，變成 ${width} × ${height}${tooBig ? '，超過 Mazemunch 的上限' : ''}）`,
    'closed-edges': () => '封閉的邊緣（相對的開口會變成隧道）',
    margin: () => '外圍的空地板（Mazemunch 讀取時會裁掉，請加上外牆）',
    'stuck-ghosts': ({ count }) => `被關住而動不了的 ${count} 隻鬼（會略過）`,
    size: ({ side }) => `超過 ${side} × ${side} 格的迷宮（在那裡不能玩）`,
  },
};
