import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { PRESETS } from '../src/game/level/rules';
import { busyDuring, button, settled, withPage, type Probe } from './browser';
import { madeMaze, SIZES } from './madeMazes';
import { figure, median } from './report';

const ROUNDS = 3;
const KEYS = [
  'ArrowLeft',
  'ArrowUp',
  'ArrowRight',
  'ArrowUp',
  'ArrowLeft',
  'ArrowDown',
  'ArrowRight',
  'ArrowUp',
];

async function steer(page: Page, seconds: number) {
  for (let press = 0; press < seconds * 2.5; press++) {
    await page.keyboard.press(KEYS[press % KEYS.length]);
    await page.waitForTimeout(400);
  }
}

/** Lets the compiler warm up, then measures. Both pages get the same keys. */
async function costOfPlay(probe: Probe, play: (seconds: number) => Promise<unknown>) {
  await play(4);
  return (await busyDuring(probe, () => play(8))).perSecond;
}

const framesPerSecond = (page: Page) =>
  page.evaluate<number>(`new Promise((done) => {
    const times = [];
    requestAnimationFrame(function count(time) {
      if (times.push(time) <= 180) requestAnimationFrame(count);
      else done(180_000 / (time - times[0]));
    });
  })`);

export async function frames() {
  const cases = [
    { label: '28x31, eating at every step', size: SIZES[0], guided: true, most: 1.25 },
    ...SIZES.map((size, at) => ({
      label: `${size[0]}x${size[1]}, ${size[2]} ghosts, steered`,
      size,
      guided: false,
      most: [1.25, undefined, 2.5][at],
    })),
  ];
  for (const { label, size, guided, most } of cases) {
    const [ratios, rates]: number[][] = [[], []];
    const play = (page: Page) => (seconds: number) =>
      guided ? page.waitForTimeout(seconds * 1000) : steer(page, seconds);
    for (let round = 0; round < ROUNDS; round++) {
      const control = await withPage(async (probe) => {
        await probe.page.goto(pathToFileURL('bench/control.html').href);
        return costOfPlay(probe, play(probe.page));
      });
      await withPage(async (probe) => {
        const { page } = probe;
        await probe.openMaze(
          madeMaze(size[0], size[1], size[2], { ...PRESETS.arcade, lives: 9 }, round),
        );
        if (size === SIZES[0]) await settled(page);
        if (guided) await button(page, 'Show me').click();
        ratios.push((await costOfPlay(probe, play(page))) / control);
        rates.push(await framesPerSecond(page));
        if (
          (await button(page, 'Pause').count()) === 0 ||
          (await button(page, 'Pause').isDisabled())
        )
          throw new Error('The game stopped.');
      });
    }
    figure(`${label}: cost over the control page`, median(ratios), 'x', { most });
    figure('  frame rate', median(rates), 'fps', { least: 59 });
  }
}

export const stillness = () =>
  withPage(async (probe) => {
    const { page } = probe;
    const rest = async (screen: string) => {
      await page.waitForTimeout(7000);
      figure(
        `a still ${screen} screen`,
        (await busyDuring(probe, () => page.waitForTimeout(4000))).perSecond,
        'ms/s',
        { most: 2 },
      );
    };
    await probe.openMaze(madeMaze(28, 31, 4));
    await settled(page);
    await rest('ready');
    await steer(page, 1);
    await page.keyboard.press('p');
    await rest('paused');
    await button(page, 'Edit').click();
    await rest('editor');
  });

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
