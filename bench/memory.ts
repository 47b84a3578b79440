import { PRESETS } from '../src/game/level/rules';
import { button, steer, withPage } from './browser';
import { madeMaze } from './madeMazes';
import { figure } from './report';

export const memory = () =>
  withPage(async ({ page, openMaze, heapMb }) => {
    await openMaze(madeMaze(28, 31, 4, { ...PRESETS.arcade, lives: 9 }));
    const playMinutes = async (minutes: number) => {
      for (let spell = 0; spell < minutes * 6; spell++) {
        await page.keyboard.press('Enter');
        await steer(page, 10);
      }
      return heapMb();
    };
    const warm = await playMinutes(1);
    figure(
      `heap growth over ten minutes of play, from ${warm.toFixed(1)} MB`,
      (await playMinutes(10)) - warm,
      'MB',
      { most: 1 },
    );

    await button(page, 'Edit').click();
    const flip = async (times: number) => {
      for (let flips = 0; flips < times; flips++) {
        await page.locator('.surface').waitFor();
        await page.keyboard.press('Enter');
        await page.locator('.stage').waitFor();
        await page.keyboard.press('Escape');
      }
      return heapMb();
    };
    const flipped = await flip(100);
    figure(
      `heap growth over 500 flips, from ${flipped.toFixed(1)} MB`,
      (await flip(500)) - flipped,
      'MB',
      { most: 1 },
    );
  });
