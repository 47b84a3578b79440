import type { Messages } from '../../types';
import { place } from '../grammar';

type Editor = Messages['editor'];

export const palette: Editor['palette'] = {
  pages: { basics: '基本', ghosts: '各種鬼', gadgets: '機關', tools: '工具' },
  captions: { shutGate: '閘門：關', openGate: '閘門：開' },
  help: {
    wall: '拖曳就能畫，誰都過不去。',
    pellet: '小精靈要全部吃光才能過關。',
    power: '吃下後的一段時間內可以吃鬼。',
    player: '小精靈的起點，再放一次就會移過去。',
    ghost: '每隻鬼怎麼追人由規則決定。',
    floor: '可以走的空地，沒有東西可吃。',
    door: '鬼能通過，小精靈不能，用來蓋鬼屋。',
    chaser: '直直朝小精靈追過去。',
    ambusher: '瞄準小精靈前方四格。',
    flanker: '從追擊鬼的另一邊包抄。',
    shy: '離得遠就追，靠近了就退開。',
    wanderer: '每個路口都隨機轉彎。',
    portal1: '兩端各點一下，或從一端拖到另一端。',
    arrowRight: '拖曳畫出單行道，點一下箭頭可以轉向。',
    shutGate: '在開關打開它之前，就是一道牆。',
    openGate: '在開關關上它之前，都可以通過。',
  },
};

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
    area: '請拖曳出要選取的範圍',
    twin: '請放上同一組的另一個',
    destination: '請選擇要放的位置',
  },
};

export const fixes: Editor['fixes'] = {
  placePlayer: '放上小精靈',
  keepFirstPlayer: '只留第一個',
  addPellets: '加上豆子',
  connectPellets: '打通道路',
  removePellets: '移除這些豆子',
  addWayOut: '加上出口',
  addTwin: '補上另一個',
  pairPortals: '兩兩配對',
  removePortals: '移除落單的',
  connectWayOut: '開一條路',
  addKey: '加一把鑰匙',
  addLock: '加一個鎖',
  addSwitch: '加一個開關',
  addGate: '加一道閘門',
  removeGadgets: '拿掉',
  addGhost: '加一隻鬼',
  addDoor: '加一道門',
  removeGhosts: '移除',
  moveGhosts: '把鬼移開',
  tunnelsOn: '開啟隧道',
};
