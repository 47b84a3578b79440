import type { Messages } from '../../types';
import { place } from '../grammar';

type Editor = Messages['editor'];

export const palette: Editor['palette'] = { label: '圖塊', captions: {} };

export const surface: Editor['surface'] = {
  label: '迷宮編輯器',
  description: '用方向鍵移動游標，輸入圖塊的字元就能畫上去。按問號可以列出所有按鍵。',
  handle: '拖曳以調整大小',
  size: ({ width, height }) => `${width} × ${height}`,
  selected: ({ width, height }) => `已選取 ${width} × ${height}`,
  resizeTo: ({ width, height }) => `調整為 ${width} × ${height}`,
  cursor: place,
  dragToMove: '拖曳即可移動',
  prompts: {
    start: '請選擇起點',
    otherEnd: '請選擇另一端',
    otherCorner: '請選擇對角',
    destination: '請選擇要放的位置',
  },
};

export const fixes: Editor['fixes'] = {
  placePlayer: '放上小精靈',
  keepFirstPlayer: '只留第一個',
  addPellets: '加上豆子',
  connectPellets: '打通道路',
  removePellets: '移除這些豆子',
  addGhost: '加一隻鬼',
  addDoor: '加一道門',
  removeGhosts: '移除',
  moveGhosts: '把鬼移開',
  tunnelsOn: '開啟隧道',
};
