import AxeBuilder from '@axe-core/playwright';
import { button, expect, expectWin, importFiles, openMaze, radio, surface, test } from './support';

const MAZE = [
  'name: A maze with rather a long name to fit in',
  '#########',
  '#P.*..#G#',
  '#########',
];

/** Goes through every screen and dialog, calling `inspect` on each. */
async function tour(page, inspect) {
  const inDialog = async (name, opening) => {
    await opening;
    await page.getByRole('dialog').waitFor();
    await inspect(name);
    await page.keyboard.press('Escape');
  };
  await page.goto('');
  await page.getByText(/Par \d/).waitFor({ state: 'attached' });
  await inspect('home');
  await inDialog('settings', button(page, 'Settings').click());
  await inDialog('new maze', button(page, 'New maze').click());
  await page.goto('#m=broken');
  await inspect('damaged link');

  await openMaze(page, ...MAZE);
  await page.keyboard.press('ArrowRight');
  await expectWin(page);
  await inspect('result');
  await inDialog('share', button(page, 'Share').click());
  await button(page, 'Watch').click();
  await inspect('watching');
  await button(page, 'Done').click();

  await button(page, 'Edit').click();
  await surface(page).waitFor();
  await button(page, 'Select and move').click();
  for (const panel of ['Jobs', 'Size', 'Rules', 'Text']) {
    await button(page, panel).click();
    await inspect(`editor, ${panel}`);
  }
  await inDialog('help', page.keyboard.press('?'));

  await page.goto('#library');
  await page.getByRole('heading', { level: 2 }).waitFor();
  await inspect('library');
  await inDialog('pack', button(page, 'New pack').click());
  await importFiles(page, { 'a.txt': '#P.#', 'b.txt': 'WWWW\nWPoW\nWWWW' }, 'Import');
  await button(page, 'Legend for b.txt').waitFor();
  await inspect('import');
  await inDialog('legend', button(page, 'Legend for b.txt').click());
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const theme of ['Neon', 'High contrast', 'Terminal']) {
  test(`axe finds nothing in ${theme}`, async ({ page }) => {
    await page.goto('');
    await button(page, 'Settings').click();
    await radio(page, theme).click();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Settings')).toBeFocused();
    await tour(page, async (screen) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          screen,
        )
        .toEqual([]);
    });
  });
}

/** Whatever sticks out of the window, other than inside a strip that is meant to slide. */
const overflowing = () =>
  [...document.querySelectorAll('button, a, input, select, textarea, h1, h2, p, dialog')]
    .filter(
      (element) =>
        element.checkVisibility() && !element.closest('.palette, .tools, .stages, .unseen'),
    )
    .filter(
      (element) =>
        element.getBoundingClientRect().right > innerWidth + 1 ||
        element.getBoundingClientRect().left < -1,
    )
    .map((element) => element.outerHTML.slice(0, 90))
    .concat(document.body.scrollHeight > innerHeight ? ['the page is too tall'] : []);

const WINDOWS = {
  '320 px wide': [320, 568],
  'a phone': [390, 844],
  'a phone on its side': [844, 390],
  '200% zoom': [640, 400],
};

for (const [name, [width, height]] of Object.entries(WINDOWS)) {
  test(`the layout holds at ${name}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await tour(page, async (screen) => {
      expect.soft(await page.evaluate(overflowing), screen).toEqual([]);
      const [board] = await page.locator('.stage, .room').all();
      expect.soft((await board?.boundingBox())?.height ?? Infinity, screen).toBeGreaterThan(110);
    });
  });
}
