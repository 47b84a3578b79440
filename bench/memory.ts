import { PRESETS } from '../src/game/level/rules';
import { button, steer, withPage, type Probe } from './browser';
import { madeMaze } from './madeMazes';
import { figure } from './report';

const MAZE = madeMaze(28, 31, 4, { ...PRESETS.arcade, lives: 9 });

/** Compares the heap after `warmUp` goes of `act` with the heap after `times` more. */
async function growth(
  { heapMb }: Probe,
  label: string,
  [warmUp, times]: readonly number[],
  act: () => Promise<unknown>,
) {
  for (let go = 0; go < warmUp; go++) await act();
  const warm = await heapMb();
  for (let go = 0; go < times; go++) await act();
  figure(`heap growth over ${label}, from ${warm.toFixed(1)} MB`, (await heapMb()) - warm, 'MB', {
    most: 1,
  });
}

async function flipping(probe: Probe) {
  const { page } = probe;
  await probe.openMaze(MAZE);
  await button(page, 'Edit').click();
  await growth(probe, '500 flips between editing and play', [100, 500], async () => {
    await page.locator('.surface').waitFor();
    await page.keyboard.press('Enter');
    await page.locator('.stage').waitFor();
    await page.keyboard.press('Escape');
  });
}

async function playing(probe: Probe) {
  await probe.openMaze(MAZE);
  await growth(probe, 'ten minutes of play', [6, 60], async () => {
    await probe.page.keyboard.press('Enter');
    await steer(probe.page, 10);
  });
}

export async function memory() {
  await withPage(flipping);
  await withPage(playing);
}
