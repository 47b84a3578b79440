import type { Messages } from '../types';
import { number, place } from './grammar';

export const suggestions: Messages['suggestions'] = {
  put: (tile, at) => `在${place(at)}放上「${tile}」。`,
  remove: (tile, at) => `拿掉${place(at)}的「${tile}」。`,
  replace: (from, to, at) => `把${place(at)}的「${from}」換成「${to}」。`,
  move: (tile, from, to) => `把「${tile}」從${place(from)}移到${place(to)}。`,
  cells: (count) => `修改 ${number(count)} 格。`,
  slowerGhosts: (percent) => `鬼的速度放慢 ${number(percent)}% 就可以過關。`,
  longerLimit: (limit) => `限制放寬到 ${limit}就可以過關。`,
  finished: (count) => `保留你畫的部分，補上 ${number(count)} 格。`,
  hardness: (before, after) => `難度從 ${number(before)} 變成 ${number(after)}（滿分 100）。`,
  steps: (before, after) => `解法從 ${number(before)} 步變成 ${number(after)} 步。`,
};
