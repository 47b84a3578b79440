import type { Messages } from '../types';
import { early } from './early';

export const settings: Messages['settings'] = {
  ...early.settings,
  actions: {
    ...early.settings.actions,
    pause: '暫停',
    restart: '重新開始',
    rewind: '倒轉、復原',
    wait: '等待',
    sight: '鬼的動向',
    mute: '靜音',
  },
  unsaved: '尚未儲存：瀏覽器的儲存空間已滿或遭到封鎖。重新整理或關閉這個分頁後，變更就會消失。',
  language: '語言',
  browserLanguage: '跟隨瀏覽器',
  theme: '主題',
  themes: { neon: '霓虹', contrast: '高對比', terminal: '終端機' },
  speed: '遊戲速度',
  otherSpeed: '用其他速度遊玩算是練習，不會留下紀錄。',
  volume: '音量',
  pulse: '背景節奏',
  mute: '靜音',
  pad: '顯示方向按鈕',
  gamepad: '遊戲手把',
  gamepadButtons:
    '用搖桿或十字鍵控制方向，A 選擇，B 返回，Start 暫停，X 倒轉，肩鍵在按鈕之間移動。',
  keys: '按鍵',
  chooseAction: '先選一個動作，再按下新的按鍵。不論怎麼設定，方向鍵都能控制方向。',
  pressKey: (action) => `請按下「${action}」要用的按鍵，或按 Esc 取消。`,
  swapped: (action, key) => `「${action}」原本使用這個按鍵，現在改用「${key}」。`,
  refusals: {
    arrow: '方向鍵固定用來控制方向。',
    modifier: 'Ctrl、Alt 這類按鍵要留給瀏覽器的快速鍵。',
    menu: 'Enter、Esc 和 Tab 要用來操作選單。',
    lock: '鎖定鍵不是每次按下都偵測得到。',
    system: '瀏覽器或系統會用到這個按鍵。',
    unknown: '瀏覽器無法辨識這個按鍵。',
  },
  pressAnother: '請改按其他按鍵，或按 Esc 取消。',
  resetKeys: '重設按鍵',
};
