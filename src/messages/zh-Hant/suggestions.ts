import { REMODELS, type Remodel } from '../../game/suggest/suggestion';
import type { Messages } from '../types';
import { allOf, number, place } from './grammar';

const remodels: Record<Remodel, (count: string) => string> = {
  opened: (count) => `打通 ${count} 格牆`,
  walled: (count) => `加上 ${count} 格牆`,
  powerAdded: (count) => `加上 ${count} 顆能量豆`,
  powerRemoved: (count) => `拿掉 ${count} 顆能量豆`,
  ghostAdded: (count) => `加上 ${count} 隻鬼`,
  ghostRemoved: (count) => `拿掉 ${count} 隻鬼`,
  other: (count) => `修改 ${count} 格`,
};

export const suggestions: Messages['suggestions'] = {
  put: (tile, at) => `在${place(at)}放上「${tile}」。`,
  remove: (tile, at) => `拿掉${place(at)}的「${tile}」。`,
  replace: (from, to, at) => `把${place(at)}的「${from}」換成「${to}」。`,
  move: (tile, from, to) => `把「${tile}」從${place(from)}移到${place(to)}。`,
  remodel: (counts) =>
    `${allOf(REMODELS.filter((kind) => counts[kind] > 0).map((kind) => remodels[kind](number(counts[kind]))))}。`,
  slowerGhosts: (percent) => `鬼的速度放慢 ${number(percent)}% 就可以過關。`,
  longerLimit: (limit) => `限制放寬到 ${limit}就可以過關。`,
  tunnels: '打開隧道就可以過關。',
  finished: (count) => `保留你畫的部分，補上 ${number(count)} 格。`,
  hardness: (before, after) => `難度從 ${number(before)} 變成 ${number(after)}（滿分 100）。`,
  steps: (before, after) => `解法從 ${number(before)} 步變成 ${number(after)} 步。`,
};
