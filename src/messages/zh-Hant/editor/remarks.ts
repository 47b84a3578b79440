import type { Messages } from '../../types';
import { number, place } from '../grammar';

type Remarks = Messages['editor']['remarks'];

/** It brings the space that goes before a leading digit. */
export const remarks: Remarks = {
  takeBack: '收回',
  removed: ({ player, ghosts }) =>
    ghosts === 0
      ? '這一步移除了小精靈。'
      : player
        ? `這一步移除了小精靈和 ${number(ghosts)} 隻鬼。`
        : `這一步移除了 ${number(ghosts)} 隻鬼。`,
  covers: ({ player, ghosts }) =>
    ghosts === 0
      ? '選取範圍蓋住了小精靈。'
      : player
        ? `選取範圍蓋住了小精靈和 ${number(ghosts)} 隻鬼。`
        : `選取範圍蓋住了 ${number(ghosts)} 隻鬼。`,
  overhangs: (tiles) => `選取範圍有 ${number(tiles)} 個圖塊超出邊界。`,
  playerMoved: '小精靈換了位置。',
  cutOff: (tiles) => `這一步裁掉了 ${number(tiles)} 個圖塊。`,
  grew: ({ width, height }) => `為了放得下，迷宮已擴大為 ${width} × ${height}。`,
  needsSize: ({ width, height }) => `迷宮至少要有 ${width} × ${height} 才放得下。`,
  noPortalsLeft: '一個迷宮最多九組傳送門，擦掉一組就能空出號碼。',
  portalsLeftOut: '一個迷宮最多九組傳送門，多出來的沒有放上去。',
  textSetAside: '你輸入的文字已暫放在「文字」面板。',
  nothingToPaste: '沒有可以貼上的內容。',
  noRoomForFix: '目前沒有空間，請先清出一些地板。',
  nothingToDo: {
    fillWithPellets: '走得到的地方已經沒有空的地板了。',
    clearPellets: '迷宮裡沒有豆子。',
    addBorder: '迷宮已經有外牆了。',
  },
  startBlocked: '請選一個能走的格子當起點。',
  startOnGhost: '那是鬼的起點，請選別的格子。',
  startOnGadget: '小精靈會蓋掉那個機關，請選別的格子。',
  notPlayable: '還不能遊玩。',
  notPlayableFromThere: '無法從那裡開始玩。',
  bothVersionsKept: '這個迷宮也在另一個分頁被修改了，兩個版本都在「我的迷宮」裡。',
};

export const spoken: Messages['editor']['spoken'] = {
  cell: (tile, point) => `${tile}，${place(point)}。`,
  spaceFinishes: '按空白鍵完成。',
  brush: (tile) => `筆刷：${tile}。`,
  on: (command) => `已開啟「${command}」。`,
  off: (command) => `已關閉「${command}」。`,
  cut: '已剪下。',
  copied: '已複製。',
};
