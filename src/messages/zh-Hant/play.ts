import type { Messages } from '../types';
import { early } from './early';
import { number, oneOf, place, time } from './grammar';

const WAYS = { up: '上', down: '下', left: '左', right: '右' };

export const play: Messages['play'] = {
  ...early.play,
  banners: { ...early.play.banners, seeking: '跳轉中…' },
  fullScreen: {
    enter: '全螢幕',
    leave: '離開全螢幕',
    refused: '瀏覽器不允許全螢幕。',
  },
  extraLifePopup: '生命+1',
  showMe: {
    noWay: '從這裡已經無法過關了。',
    noRoute: '從這裡找不到路線。',
    tryRewinding: '試試看倒轉。',
    tryUndoing: '試試看復原。',
  },
  watch: {
    titles: { own: '你的重播', rival: '對手的重播' },
    position: '播放位置',
    speed: '速度',
    done: '完成',
  },
  unsaved: {
    best: '無法儲存你的最佳紀錄。',
    progress: '無法儲存你的進度。',
    both: '無法儲存你的最佳紀錄和進度。',
    why: '這個瀏覽器的儲存空間已滿或遭到封鎖。',
  },
  verdict: {
    beatable: '<b>可以過關。</b>已找到路線。',
    par: (timeMs) => `標準時間\u00a0${time(timeMs)}。`,
    unknown: '還沒找到路線。',
    failed: '無法進行搜尋。',
    searchHarder: '加強搜尋',
    tryAgain: '再試一次',
    searching: '正在尋找路線…',
    progress: '搜尋進度',
  },
  spoken: {
    events: {
      pellet: null,
      power: '吃到能量豆，現在可以吃鬼了。',
      ghost: '吃掉一隻鬼。',
      fruit: '吃到水果。',
      life: '多了一條命。',
      caught: null,
      won: null,
      portal: '穿過傳送門。',
      arrow: null,
      key: '撿到鑰匙。',
      unlock: '鎖打開了。',
      switch: '閘門切換了。',
      slide: null,
      crack: '身後的地板塌了。',
      treat: '吃到點心。',
      wayOpens: '出口開了。',
      wake: '瞌睡鬼醒了。',
      patrol: null,
      timeUp: null,
    },
    caught: (lives) => `被抓到了，還剩 ${number(lives)} 條命。`,
    won: (score) => `過關了，得到 ${number(score)} 分。`,
    lost: (score) => `生命用完了，得到 ${number(score)} 分。`,
    paused: '遊戲已暫停。',
    blocked: '那個方向走不通。',
    at: (point) => `你在${place(point)}。`,
    open: (ways) =>
      ways.length > 0 ? `可以往${oneOf(ways.map((way) => WAYS[way]))}走。` : '四周都走不通。',
    ghostAt: (point) => `${place(point)}有鬼。`,
  },
};
