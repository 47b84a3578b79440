import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { solve } from '../src/api/solve';
import type { LevelMap } from '../src/game/level/levelMap';
import { PRESETS } from '../src/game/level/rules';
import { busyDuring, button, settled, steer, withPage, type Probe } from './browser';
import { gadgetMaze, madeMaze, SIZES } from './madeMazes';
import { figure, median } from './report';

const ROUNDS = 3;
const RULES = { ...PRESETS.arcade, lives: 9 };
/** Long enough for the compiler to warm up. */
const WARM_SECONDS = 4;
const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

interface Game {
  readonly label: string;
  readonly maze: (round: number) => LevelMap;
  /** Whether it follows the prover's route, which eats at every step, rather than blind keys. */
  readonly eats?: boolean;
  readonly most?: number;
}

const made =
  ([width, height, ghosts]: readonly number[]) =>
  (round: number) =>
    madeMaze(width, height, ghosts, RULES, round);

/** The first of a round's mazes that Show me can play to the end. */
function withGadgets(round: number): LevelMap {
  for (let variant = round; ; variant += ROUNDS) {
    const level = gadgetMaze(RULES, variant);
    if (solve(level, { budgetMs: 0 }).livesLost === 0) return level;
  }
}

const GAMES: readonly Game[] = [
  { label: '28x31, steered', maze: made(SIZES[0]), most: 1.25 },
  { label: '28x31 with gadgets, steered', maze: withGadgets, most: 1.25 },
  { label: '28x31 with gadgets, eating', maze: withGadgets, eats: true, most: 1.25 },
  { label: '88x98, 16 ghosts, steered', maze: made(SIZES[1]) },
  { label: '256x256, 100 ghosts, steered', maze: made(SIZES[2]), most: 2.5 },
];

async function begin({ page, openMaze }: Probe, level: LevelMap, eats?: boolean) {
  await openMaze(level);
  if (level.width === SIZES[0][0]) await settled(page);
  if (eats) await button(page, 'Show me').click();
}

async function expectStillPlaying(page: Page) {
  if ((await button(page, 'Pause').count()) === 0 || (await button(page, 'Pause').isDisabled()))
    throw new Error('The game stopped.');
}

/** Eating goes on for longer, so that power pellets get their true share of the time. */
async function costOfPlay(probe: Probe, eats?: boolean) {
  const play = (seconds: number) =>
    eats ? probe.page.waitForTimeout(seconds * 1000) : steer(probe.page, seconds);
  await play(WARM_SECONDS);
  const before = await probe.browserBusyMs();
  const { ms } = await busyDuring(probe, () => play(eats ? 24 : 8));
  return { main: ms, browser: (await probe.browserBusyMs()) - before };
}

const framesPerSecond = (page: Page, seconds: number) =>
  page.evaluate<number>(`new Promise((done) => {
    const times = [];
    requestAnimationFrame(function count(time) {
      times.push(time);
      if (time - times[0] < ${seconds * 1000}) requestAnimationFrame(count);
      else done((1000 * (times.length - 1)) / (time - times[0]));
    });
  })`);

/** The two run at once, in a browser each, since a shared machine's speed drifts from second to second. */
const besideControl = (level: LevelMap, eats?: boolean) =>
  withPage((control) =>
    withPage(async (game) => {
      await control.page.goto(pathToFileURL('bench/control.html').href);
      await begin(game, level, eats);
      const [ours, floor] = await Promise.all(
        [game, control].map((probe) => costOfPlay(probe, eats)),
      );
      const rate = await framesPerSecond(game.page, 2);
      await expectStillPlaying(game.page);
      return { main: ours.main / floor.main, browser: ours.browser / floor.browser, rate };
    }),
  );

export async function frames() {
  for (const { label, maze, eats, most } of GAMES) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push(await besideControl(maze(round), eats));
    figure(
      `${label}: main thread over the control's`,
      median(rounds.map(({ main }) => main)),
      'x',
      { most },
    );
    figure("  whole browser over the control's", median(rounds.map(({ browser }) => browser)), 'x');
    figure('  frame rate', median(rounds.map(({ rate }) => rate)), 'fps', { least: 59 });
  }
}

export async function slowPhone() {
  for (const { label, maze, eats } of GAMES.slice(2))
    await withPage(async (probe) => {
      const { page } = probe;
      await begin(probe, maze(0), eats);
      await probe.slowCpu(4);
      const seconds = eats ? 24 : 10;
      const [rate] = await Promise.all([
        framesPerSecond(page, seconds),
        eats || steer(page, seconds),
      ]);
      await expectStillPlaying(page);
      figure(`${label}, on a phone slowed four times`, rate, 'fps', { least: 59 });
    }, PHONE);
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
