import type { Page } from '@playwright/test';
import { blankGrid, draftOf } from '../src/game/level/draft';
import { validate } from '../src/game/level/levelMap';
import { LIMITS } from '../src/game/level/limits';
import { PRESETS } from '../src/game/level/rules';
import { Tile } from '../src/game/level/tiles';
import type { Shared } from '../src/game/link/code';
import { codeFragment } from '../src/game/link/link';
import { longestRun } from '../src/game/link/runCode';
import { button, withPage } from './browser';
import { madeMaze } from './madeMazes';
import { figure } from './report';

const WAIT = { timeout: 120_000 };

/** The most ghosts there can be, walled off from a player who outwaits them. */
export function crowdedLevel() {
  const grid = blankGrid(LIMITS.side, 3);
  grid.cells.fill(Tile.ghost, 0, LIMITS.ghosts).fill(Tile.wall, LIMITS.side, 2 * LIMITS.side);
  grid.cells.set([Tile.player, Tile.pellet], 2 * LIMITS.side);
  const rules = { ...PRESETS.classic, playerStepMs: 256, ghostStepMs: 256 };
  return validate(draftOf(grid, { rules })).level!;
}

/** The longest task, of those over 50 ms, from now until `action` has ended and the page is calm. */
export async function longestBlock(page: Page, label: string, action: () => Promise<unknown>) {
  await page.evaluate(`{
    const blocks = (window.blocks = [0]);
    new PerformanceObserver((list) => blocks.push(...list.getEntries().map((task) => task.duration)))
      .observe({ type: 'longtask' });
  }`);
  const began = performance.now();
  await action();
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  await page.waitForTimeout(1000);
  const longest = await page.evaluate<number>('Math.max(...blocks)');
  figure(`  ${label} in ${seconds} s: longest block`, longest, 'ms', { most: 200 });
}

export async function blocks() {
  const crowd = crowdedLevel();
  const large = (variant: number) => madeMaze(256, 256, 100, undefined, variant);
  const heaviest: Record<string, Shared> = {
    'a 256x256 maze': { kind: 'maze', draft: large(0) },
    'the longest run among 255 ghosts': {
      kind: 'run',
      draft: crowd,
      moves: '-'.repeat(longestRun(crowd)),
    },
    'a pack of 100 mazes of 256x256': {
      kind: 'pack',
      name: 'Large',
      drafts: Array.from({ length: LIMITS.packMazes }, (_, variant) => large(variant)),
    },
  };
  for (const [name, shared] of Object.entries(heaviest)) {
    const fragment = codeFragment(shared);
    figure(`link to ${name}`, fragment.length, 'chars');
    const arrivals = {
      opened: (link: string) => void (location.hash = link),
      pasted(link: string) {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', link);
        setTimeout(() => dispatchEvent(new ClipboardEvent('paste', { clipboardData })));
      },
    };
    for (const [way, arrive] of Object.entries(arrivals)) {
      await withPage(async ({ page, open }) => {
        await open('#library');
        await page.getByRole('heading').first().waitFor();
        await longestBlock(page, way, async () => {
          await page.evaluate(arrive, fragment);
          await button(page, 'Play').waitFor(WAIT);
        });
        // Only its own player can share a run.
        if (way === 'pasted' || shared.kind === 'run') return;
        await longestBlock(page, 'shared', async () => {
          await button(page, 'Share').click();
          // Judging a hundred large mazes is the worker's business, and takes minutes.
          if (shared.kind === 'pack') await button(page, 'Don’t wait').click(WAIT);
          await page
            .getByRole('button', { name: 'Copy', exact: true, disabled: false })
            .waitFor(WAIT);
        });
      });
    }
  }
}
