import { writeCode } from '../../src/game/link/writeCode';
import { arrayOf, HALL, pixelMapOf, savedPageOf, TWO_ARRAYS } from '../support/foreign';
import { draft } from '../support/mazes';
import { setFaults, withFaults } from './storageFaults';
import { button, expect, expectRows, importFiles, inPhase, PHONE, surface, test } from './support';
import libraryV1 from '../fixtures/library-v1.json' with { type: 'json' };

const rows = (page) => page.getByRole('dialog').getByRole('listitem');
const PACK = `https://example.org/#m=${writeCode({ kind: 'pack', name: 'Set', drafts: [draft('#P.#')] })}`;

test('several files are each reported, and one still gets its legend after a reload', async ({
  page,
}) => {
  await page.goto('#library');
  await importFiles(page, {
    'good.lay': Buffer.from('\ufeff%%%%%\r\n%P.o%\r\n%%%%%', 'utf16le'),
    'trap.txt': '#P G.#',
    'notes.txt': 'Buy milk\nand some eggs',
    'odd.csv': 'level 2\n7,7,7,7\n7,9,2,7\n7,7,7,7',
    'pack.txt': PACK,
  });
  const report = [
    /Beatable/,
    /Impossible/,
    /does not look like a maze/,
    /needs a legend/,
    /not added/,
  ];
  await expect(rows(page)).toHaveText(report);
  await expect(page.getByText('3 of 5 could be read. 2 mazes are in My mazes.')).toBeVisible();
  await page.reload();
  await button(page, 'Last report').click();
  await expect(rows(page)).toHaveText(report);
  await button(page, 'Legend for odd.csv').click();
  await expect(page.getByLabel('Lines to drop at the top')).toHaveValue('1');
  await page.getByRole('combobox', { name: /^2/ }).selectOption('Pellet');
  await page.getByRole('combobox', { name: /^9/ }).selectOption('Player');
  await button(page, 'Use this legend').click();
  await button(page, 'Open odd.csv').click();
  await button(page, 'Edit').click();
  await expectRows(page, '####', '#P.#', '####');
  await page.getByRole('link', { name: 'My mazes' }).click();
  await button(page, 'Last report').click();
  await expect(page.getByText('4 of 5 could be read. 3 mazes are')).toBeVisible();
  await button(page, 'Open pack.txt').click();
  await expect(page.getByText('Set · 1 of 1')).toBeVisible();
});

test('a long report fills from the top', async ({ page }) => {
  await page.goto('#library');
  await page.evaluate(() => {
    window.gaps = 0;
    new MutationObserver(() => {
      const busy = [...document.querySelectorAll('.arrival')].map((row) => row.matches('.busy'));
      window.gaps += busy.filter((isBusy, at) => isBusy && busy[at + 1] === false).length;
    }).observe(document.body, { subtree: true, attributes: true });
  });
  const files = Array.from({ length: 30 }, (_, at) => [`${at}.txt`, `#P.${'.'.repeat(at)}#`]);
  await importFiles(page, Object.fromEntries(files));
  await expect(page.getByText('Beatable.')).toHaveCount(30);
  expect(await page.evaluate(() => window.gaps)).toBe(0);
});

test('with storage full an import says what was not saved, and still opens it', async ({
  page,
}) => {
  await withFaults(page, { database: 1, local: 1, aborts: true });
  await page.goto('#library');
  await importFiles(page, { 'one.txt': '#P.#', 'library.json': JSON.stringify(libraryV1) });
  await expect(page.getByText('1 maze could not be saved. This list will be gone')).toBeVisible();
  await expect(rows(page)).toHaveText([/Not saved/, /Not saved: 2 mazes, 1 pack and 2 results/]);
  await expect(page.getByText(/(is|are) in My mazes/)).toHaveCount(0);
  await button(page, 'Open one.txt').click();
  await inPhase(page, 'ready');
  await expect(page.getByText('this maze is not in My mazes')).toBeVisible();

  await setFaults(page, {});
  await page.getByRole('link', { name: 'Home' }).click();
  await importFiles(page, { 'library.json': JSON.stringify(libraryV1) });
  await expect(rows(page)).toContainText('Added 2 mazes, 1 pack and 2 results.');
});

test('a restored library shows at once, in every tab', async ({ page, context }) => {
  await page.goto('#library');
  const home = await context.newPage();
  await home.goto('');
  await expect(button(home, 'Play')).toContainText('First bite');
  await importFiles(page, { 'library.json': JSON.stringify(libraryV1) });
  await button(page, 'Close').click();
  await expect(page.getByRole('group', { name: 'Packs' })).toHaveText(/Both\s+2/);
  await button(home, 'Continue').click();
  await expect(home.getByText('Neon Arcade · 2 of')).toBeVisible();
  await expect(home.getByTestId('score')).toHaveText('590');
});

test('a maze can be pasted or dropped anywhere', async ({ page }) => {
  await page.goto('#library');
  await page.getByRole('heading', { name: 'My mazes' }).waitFor();
  await page.evaluate(() => navigator.clipboard.writeText('1 3\n2 0 0'));
  await page.keyboard.press('Control+v');
  await inPhase(page, 'ready');
  await expect(page.getByTestId('pelletsLeft')).toHaveText('2');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['%..%'], 'hunt.lay'));
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  });
  await expect(surface(page)).toBeVisible();
  await expect(page.getByLabel('Maze name')).toHaveValue('hunt');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a message with a link in it has a place to be pasted', async ({ page }) => {
    await page.goto('#library');
    await button(page, 'Paste a link').tap();
    await page.getByLabel('Link, code or maze').fill(`Try this!\n${PACK} and tell me`);
    await button(page, 'Open it').tap();
    await expect(page.getByText('Set · 1 of 1')).toBeVisible();
  });
});

test('source code pasted in the editor, or in its text, leads to the legend', async ({ page }) => {
  await page.goto('#library');
  await importFiles(page, { 'start.txt': '#..#' });
  await expect(surface(page)).toBeVisible();
  await page.evaluate((code) => navigator.clipboard.writeText(code), arrayOf('hall', HALL));
  await page.keyboard.press('Control+v');
  await expect(button(page, 'Use this legend')).toBeFocused();
  await page.keyboard.press('Escape');
  await expectRows(page, '#..#');
  await page.getByLabel('Level text').focus();
  await page.keyboard.press('Control+v');
  await button(page, 'Use this legend').dblclick();
  await inPhase(page, 'ready');
  await page.goBack();
  await expectRows(page, '#..#');
});

test('a pixel map goes to the legend, and can be traced instead', async ({ page }) => {
  await page.goto('#library');
  await importFiles(page, { 'map.png': pixelMapOf(HALL) });
  await expect(page.getByRole('img', { name: '#0000ff' })).toBeVisible();
  await button(page, 'Trace it instead').click();
  await expect(
    page.getByRole('dialog', { name: 'Trace: map.png' }).locator('canvas'),
  ).toBeVisible();
  await button(page, 'Close').click();
  await importFiles(page, { 'map.png': pixelMapOf(HALL) });
  await button(page, 'Use this legend').click();
  await button(page, 'Edit').click();
  await expectRows(page, ...HALL);
});

test('a saved page brings its pack back into My mazes', async ({ page }) => {
  await page.goto('#library');
  await importFiles(page, { 'set.html': savedPageOf(new URL(PACK).hash, 3e6) });
  await expect(page.getByText('The pack is in My mazes')).toBeVisible();
  await page.goto('#library');
  await page.reload();
  await expect(page.getByRole('group', { name: 'Packs' })).toHaveText(/Set\s+1/);
});

for (const viewport of [
  { width: 390, height: 664 },
  { width: 844, height: 330 },
]) {
  test.describe(`at ${viewport.width} x ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });
    test('the picture and the button stay in view down to the last symbol', async ({ page }) => {
      await page.goto('#library');
      await importFiles(page, { 'levels.js': TWO_ARRAYS }, 'Import');
      await page.getByRole('dialog').getByRole('combobox').last().scrollIntoViewIfNeeded();
      const picture = page.locator('.legend-picture canvas');
      await expect(picture).toBeInViewport({ ratio: 1 });
      expect((await picture.boundingBox()).height).toBeGreaterThan(140);
      await expect(button(page, 'Add 2 mazes')).toBeInViewport({ ratio: 1 });
      await button(page, 'Add 2 mazes').tap();
      await expect(rows(page)).toHaveText([/hall.*Beatable/, /yard.*Beatable/]);
    });
  });
}

test('a maze that is too big is listed with its reason, and the others are added', async ({
  page,
}) => {
  const room = ['WWWWWWW', 'WPoooGW', 'WoWWWoW', 'WoooooW', 'WWWWWWW'];
  const huge = room.map((row) => row.repeat(40));
  await page.goto('');
  await importFiles(page, { 'two.json': JSON.stringify({ huge, room }) });
  await expect(page.getByText('1 maze cannot be added.')).toBeVisible();
  await button(page, 'Show huge').click();
  await expect(page.getByText('This maze is 280 x 5 cells')).toBeVisible();
  await button(page, 'Add 1 maze').click();
  await inPhase(page, 'ready');
});
