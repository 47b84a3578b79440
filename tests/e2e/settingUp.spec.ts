import { decode } from 'fast-png';
import {
  button,
  clipboard,
  downloaded,
  editMaze,
  expect,
  expectRows,
  expectWin,
  inPhase,
  levelText,
  openMaze,
  radio,
  test,
  textLink,
} from './support';

const WALLED_OFF = ['#######', '#P.#..#', '#######'];
const problems = (page) => page.getByRole('list', { name: 'Problems' });

test('a new puzzle is given a limit, a colour and notes, and a friend wins it', async ({
  page,
}) => {
  await page.goto('');
  await button(page, 'New maze').click();
  await radio(page, 'Puzzle').click();
  await page.getByLabel('Width').fill('5');
  await page.getByRole('button', { name: /^Room/ }).click();
  await page.getByLabel('Step limit').click();
  await page.getByLabel('Steps to win in').fill('1');
  await expect(page.locator('.status .bad')).toBeVisible();
  await page.getByLabel('Steps to win in').fill('2');
  await expect(page.getByText('Par 2 steps')).toBeVisible();
  await page.getByText('Colour and notes').click();
  await radio(page, 'Pink').click();
  await page.getByLabel('Note', { exact: true }).fill('Go right');
  await page.getByLabel('Win note').fill('Told you');
  await button(page, 'Share').click();
  await expect(page.getByText('Link copied')).toBeVisible();

  await page.goto(await clipboard(page));
  await inPhase(page, 'ready');
  await expect(page.getByText('Go right')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expectWin(page);
  await expect(page.getByText('Told you')).toBeVisible();
});

test('a slider takes the arrow keys, and the text is one press away', async ({ page }) => {
  await openMaze(page, '#P..G#');
  await button(page, 'Edit').click();
  await page.getByRole('slider', { name: 'Ghost speed' }).press('ArrowLeft');
  await expect(page.getByText('4.5 cells a second')).toBeVisible();
  await button(page, 'Text').click();
  await expect(page.getByLabel('Level text')).toHaveValue(/ghostStepMs: 222/);
  await button(page, 'Undo').click();
  await expect(levelText(page)).toHaveValue('#P..G#\n');
});

test('Share fixes several errors as one undo step, and goes on to the link', async ({ page }) => {
  await page.goto(textLink('#######', '#P.#.P#', '#######'));
  await button(page, 'Share').click();
  await button(page, 'Fix and share').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await clipboard(page);
  await page.keyboard.press('Escape');
  await expectRows(page, '#P. . #', '#######');
  await button(page, 'Undo').click();
  await expectRows(page, '#P.#.P#', '#######');
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.goto(link);
  await inPhase(page, 'ready');
});

test('the picture shows colour and gadgets, and the character art shows gadgets', async ({
  page,
}) => {
  async function shared(colour, row) {
    await openMaze(page, 'rules: puzzle', `colour: ${colour}`, row);
    await button(page, 'Share').click();
    await page.getByText('More', { exact: true }).click();
    await button(page, 'Character art').click();
    await expect(page.getByText('Character art copied')).toBeVisible();
    const { bytes } = await downloaded(page, 'Share card');
    // Through the maze alone, since the QR code beside it differs whatever is drawn.
    const { data, width, height } = decode(bytes);
    const middle = (height / 2 - 7) * width * 4;
    return {
      art: await clipboard(page),
      picture: data.subarray(middle, middle + width * 2).join(),
    };
  }
  const plain = await shared('blue', '#P  .#');
  const red = await shared('red', '#P  .#');
  const locked = await shared('blue', '#PK@.#');
  expect(new Set([plain, red, locked].map(({ picture }) => picture)).size).toBe(3);
  expect(new Set(locked.art).size).toBe(new Set(plain.art).size + 1);
});

for (const [width, height] of [
  [390, 664],
  [844, 330],
]) {
  test.describe(`on a phone, at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });
    const expectInView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

    test('the problem count, Play and Share each lead to the problems', async ({ page }) => {
      await page.goto(textLink(...WALLED_OFF));
      await expectInView(page.getByText('Not in My mazes'));
      for (const steps of [
        [page.getByText('1 problem to mend')],
        [button(page, 'Play')],
        [button(page, 'Share'), button(page, 'Show the problems')],
      ]) {
        await button(page, 'Check').tap();
        await expect(problems(page)).toBeHidden();
        for (const step of steps) await step.tap();
        await expect(problems(page)).toBeVisible();
      }
    });

    test('Help, Resize and Copy are in view, under a slim status line', async ({ page }) => {
      await editMaze(page, '#P..  G.#');
      await expect(page.locator('.status .bad')).toBeVisible();
      const heightOf = async (part) => (await page.locator(part).boundingBox()).height;
      expect((await heightOf('.status')) + (await heightOf('.tabs'))).toBeLessThanOrEqual(80);
      await button(page, 'Size').tap();
      await expectInView(button(page, 'Resize'));
      await button(page, 'Help').tap();
      await button(page, 'Close').tap();
      await editMaze(page, '#P.#');
      await button(page, 'Share').tap();
      await expect(page.getByText('works on this computer only')).toBeVisible();
      await expectInView(button(page, 'Copy'));
    });
  });
}
