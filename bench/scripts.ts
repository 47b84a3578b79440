import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Route } from '@playwright/test';
import { PRESETS } from '../src/game/level/rules';
import { codeFragment, textFragment } from '../src/game/link/link';
import { inView } from '../src/ui/friends/linkViews';
import { withPage } from './browser';
import { gadgetMaze, madeMaze } from './madeMazes';
import { figure } from './report';

const LOCALES = ['en-GB', 'zh-TW'];
const MOST_KB = 125;
/** With no ready screen after this long, the page is taken to be waiting for more scripts. */
const PATIENCE_MS = 4000;
const MOST_ROUNDS = 4;
const FIRST_SECONDS = 3;

const gzippedKb = (addresses: Iterable<string>) =>
  [...new Set(addresses)].reduce(
    (sum, address) => sum + gzipSync(readFileSync(`dist${new URL(address).pathname}`)).length,
    0,
  ) / 1000;

/**
 * Holds every script, and lets through those that were asked for, a round at a time, until the ready
 * screen shows. A key must then start the game with no more.
 */
const weigh = (fragment: string, locale: string) =>
  withPage(
    async ({ page, address }) => {
      const held: Route[] = [];
      const asked: string[] = [];
      const release = () => Promise.all(held.splice(0).map((route) => route.continue()));
      page.context().on('request', (request) => {
        if (request.url().endsWith('.js')) asked.push(request.url());
      });
      await page.route('**/*.js', (route) => void held.push(route));
      await page.goto(address + fragment, { waitUntil: 'commit' });
      await page.waitForTimeout(PATIENCE_MS / 4);

      const stage = page.locator('.stage');
      let [rounds, neededKb] = [0, 0];
      do {
        if (rounds++ === MOST_ROUNDS) throw new Error('The link does not open.');
        neededKb = gzippedKb(asked);
        await release();
        await stage.waitFor({ timeout: PATIENCE_MS }).catch(() => undefined);
      } while (!(await stage.isVisible()));
      await page.keyboard.press('ArrowLeft');
      await page.locator('.play:not([data-view=ready])').waitFor();

      await page.route('**/*.js', (route) => route.continue());
      await release();
      await page.waitForTimeout(1000 * FIRST_SECONDS);
      return { neededKb, rounds, allKb: gzippedKb(asked) };
    },
    { locale },
  );

/** The worst of these links, in the worst language. */
async function weighWorst(fragments: readonly string[]) {
  const all: Awaited<ReturnType<typeof weigh>>[] = [];
  for (const fragment of fragments)
    for (const locale of LOCALES) all.push(await weigh(fragment, locale));
  return (name: keyof (typeof all)[number]) => Math.max(...all.map((each) => each[name]));
}

export async function scriptsBeforePlay() {
  const draft = madeMaze(28, 31, 4);
  const pack = { kind: 'pack', name: 'Pack', drafts: [draft, draft] } as const;
  const results = { name: 'Mei', runs: [{ moves: 'LLLL', extraLives: 0 }, undefined] };
  const worst = await weighWorst([
    codeFragment({ kind: 'maze', draft }),
    codeFragment({ kind: 'maze', draft: { ...gadgetMaze(PRESETS.arcade, 0), note: 'Good luck!' } }),
    codeFragment({ kind: 'maze', draft: gadgetMaze(PRESETS.puzzle, 1) }),
    codeFragment({ kind: 'run', draft, moves: 'LLLL', name: 'Mei' }),
    textFragment(draft),
    codeFragment(pack),
    inView(codeFragment({ ...pack, results }), 'play'),
  ]);
  figure('JavaScript before play, gzipped: the heaviest kind of link', worst('neededKb'), 'kB', {
    most: MOST_KB,
  });
  figure('  rounds of requests for it', worst('rounds'), '', { most: 1 });
  figure(`  all that the page fetches in ${FIRST_SECONDS} s more of play`, worst('allKb'), 'kB');
}
