import type { Messages } from '../../types';

export const suggest: Messages['editor']['suggest'] = {
  wants: { beatable: '改到能過關', finished: '幫我完成', harder: '難一點', easier: '簡單一點' },
  tips: {
    beatable: '找出能過關的最小修改',
    finished: '保留你畫的部分，其餘補成迷宮',
    harder: '調整配置，讓過關變難',
    easier: '調整配置，讓過關變簡單',
  },
  mendFirst: '先修正問題，才能提供建議。',
  noLifeLost: '這會尋找不損失生命就能過關的改法。',
  withinSelection: '只會更動選取的格子。',
  looking: '尋找中…',
  lookingForMore: '繼續尋找中…',
  stop: '停止',
  close: '關閉建議',
  found: (count) => `${count} 個建議，已證明可以過關。`,
  nothing: {
    beatable: '找不到只改一兩格或一條規則就夠的改法。',
    finished: '找不到完成它的方法。',
    harder: '找不到明顯更難、又仍能過關的改法。',
    easier: '找不到明顯更簡單的改法。',
  },
  nothingWithin: '在選取範圍內找不到改法。請擴大範圍，或取消選取。',
  failed: '無法搜尋，請再試一次。',
  list: '建議',
  changesMarked: '框起來的是更動的格子。',
  drawingMarked: '框起來的是你畫的，其餘是補上的。',
  holds: (pellets, ghosts) => `共有 ${pellets} 顆豆子、${ghosts} 隻鬼。`,
  apply: '套用',
  applyNumber: (number) => `套用第 ${number} 個建議`,
  applied: '已套用，按「復原」可以還原。',
};
