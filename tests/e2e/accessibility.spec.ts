import AxeBuilder from '@axe-core/playwright';
import { button, editMaze, expect, radio, test } from './support';
import { TOURS } from './tour';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [theme, language] of [
  ['Neon', 'English'],
  ['High contrast', 'English'],
  ['Terminal', 'English'],
  ['Neon', 'Chinese'],
]) {
  test(`axe finds nothing in ${theme}, in ${language}`, async ({ page }) => {
    await page.goto('');
    await button(page, 'Settings').click();
    await radio(page, theme).click();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Settings')).toBeFocused();
    await TOURS[language](page, async (screen) => {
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

const colourOf = (locator, part) =>
  locator.evaluate((element, pseudo) => getComputedStyle(element, pseudo).backgroundColor, part);

test('under forced colours, what is chosen looks chosen and the handles show', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await editMaze(page, 'timeLimitMs: 9000', '#P.*G#');
  await button(page, 'Rules').click();
  const tile = (name) => radio(page, name).locator('..');
  const toggle = (name) => page.getByRole('switch', { name });
  const pairs = [
    [button(page, 'Pencil'), button(page, 'Line')],
    [button(page, 'Rules'), button(page, 'Size')],
    [tile('Wall'), tile('Pellet')],
    [toggle('Time limit'), toggle('Tunnels')],
  ];
  // The system keeps a background's opacity, so that alone is no difference.
  const hue = async (...of) => (await colourOf(...of)).match(/\d+/g).slice(0, 3);
  for (const [chosen, other] of pairs) expect(await hue(chosen)).not.toEqual(await hue(other));
  expect(await hue(toggle('Tunnels'), '::before')).not.toEqual(await hue(toggle('Tunnels')));
  expect(await hue(page.locator('.handle').first(), '::before')).not.toEqual(
    await hue(page.locator('.room')),
  );
});

test('unlit difficulty bars differ from lit ones in shape', async ({ page }) => {
  await editMaze(page, '#P..#');
  const heights = (on) =>
    page
      .locator(`.meter [data-on=${on}]`)
      .evaluateAll((bars) => bars.map((bar) => bar.offsetHeight));
  await expect.poll(() => heights(true)).toHaveLength(1);
  expect(Math.max(...(await heights(false)))).toBeLessThan((await heights(true))[0] / 2);
});

test('a right-to-left name is laid out from the right', async ({ page }) => {
  await editMaze(page, 'name: מבוך!', '#P..#');
  await expect(page.getByLabel('Maze name')).toHaveCSS('direction', 'rtl');
});
