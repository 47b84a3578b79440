import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { serveSite } from '../../scripts/serveSite';
import { button, expect, expectWin, inPhase, radio, test, textLink } from './support';

test.use({ serviceWorkers: 'allow' });
test.describe.configure({ mode: 'default' });

let newer;
test.beforeAll(async () => {
  newer = await mkdtemp(join(tmpdir(), 'mazemunch-newer-'));
  await build({
    logLevel: 'silent',
    build: { outDir: join(newer, 'site'), rolldownOptions: { output: { hashCharacters: 'hex' } } },
    worker: { rolldownOptions: { output: { hashCharacters: 'hex' } } },
    plugins: [
      { name: 'newer', transformIndexHtml: (html) => html.replace('<html', '<html data-newer') },
    ],
  });
  const [before, after] = await Promise.all(
    ['dist', newer].map((folder) => readdir(join(folder, 'site/assets'))),
  );
  expect(after.filter((name) => name.endsWith('.js') && before.includes(name))).toEqual([]);
});
test.afterAll(() => rm(newer, { recursive: true }));

let site;
test.beforeEach(async ({ page }) => {
  site = await serveSite();
  await page.goto(site.address + textLink('#P..#'));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});
test.afterEach(() => site.close());

const newerPage = (page) => page.locator('html[data-newer]');

async function downloadUpdate(page) {
  site.deploy(newer);
  await page.evaluate(async () => {
    window.registration = await navigator.serviceWorker.ready;
    await window.registration.update();
  });
  await page.waitForFunction(() => window.registration.waiting);
}

test('a reload takes a waiting update, and other tabs go on with their own version', async ({
  page,
  context,
}) => {
  const library = await context.newPage();
  await library.goto(`${site.address}#library`);
  await downloadUpdate(page);
  const game = await context.newPage();
  await game.goto(site.address + textLink('playerStepMs: 400', '#P......#'));
  await inPhase(game, 'ready');
  await game.keyboard.press('ArrowRight');
  await inPhase(game, 'playing');
  await game.keyboard.press('KeyP');
  await expect(newerPage(game)).toHaveCount(0);

  await page.reload();
  await expect(newerPage(page)).toBeAttached();
  await inPhase(page, 'ready');

  await inPhase(game, 'paused');
  await button(game, 'Settings').click();
  await expect(game.getByLabel('Game speed')).toBeVisible();
  await game.keyboard.press('Escape');
  await game.keyboard.press('KeyP');
  await expectWin(game);
  // This tab has yet to load the editor and the prover's worker.
  await library.goto(site.address + textLink('#P...#'));
  await button(library, 'Edit').click();
  await expect(library.getByText('Beatable.')).toBeVisible();
  for (const tab of [game, library]) await expect(newerPage(tab)).toHaveCount(0);

  site.close();
  await page.reload();
  await button(page, 'Edit').click();
  await expect(page.getByText('Beatable.')).toBeVisible();
  await expect(newerPage(page)).toBeAttached();
});

test('an update brings the chosen language with it, for use offline', async ({ page }) => {
  await button(page, 'Settings').click();
  await radio(page, '繁體中文').click();
  await expect
    .poll(() =>
      page.evaluate(async () => {
        const cache = await caches.open(`mazemunch-languages-${new URL('.', location.href).href}`);
        return (await cache.keys()).length;
      }),
    )
    .toBe(4);
  await downloadUpdate(page);
  site.close();
  await page.reload();
  await expect(newerPage(page)).toBeAttached();
  await expect(button(page, '設定')).toBeVisible();
});

async function breakSettings(page) {
  await page.evaluate(() => {
    const { createElement } = document;
    document.createElement = (name) => {
      if (name === 'fieldset') throw new Error('Broken on purpose');
      return createElement.call(document, name);
    };
  });
  await button(page, 'Settings').click();
}

test('the Reload button fetches an update that the browser has not yet seen', async ({ page }) => {
  await breakSettings(page);
  site.deploy(newer);
  await button(page, 'Reload').click();
  await expect(newerPage(page)).toBeAttached();
  await inPhase(page, 'ready');
});

test('the Reload button still reloads with the host gone', async ({ page }) => {
  await breakSettings(page);
  site.close();
  await button(page, 'Reload').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await inPhase(page, 'ready');
});
