import { button, clickCell, editMaze, expect, PHONE, spot, test } from './support';

const SHORTCUT = ['rules: puzzle', '', '#######', '#KP@_W#', '##___##', '#######'];
const slider = (page) => page.getByRole('slider', { name: 'Step' });
const expectStep = (page, step, steps) =>
  expect(slider(page)).toHaveAttribute('aria-valuetext', `Step ${step} of ${steps}`);

/** The pixels of one cell of the maze's own layer. */
async function cellPixels(page, x, y) {
  const at = await spot(page, x, y);
  return page
    .locator('.room canvas')
    .first()
    .evaluate(async (canvas, [left, top]) => {
      await new Promise(requestAnimationFrame);
      const box = canvas.getBoundingClientRect();
      const [px, py] = [left - box.x, top - box.y].map((side) => side * devicePixelRatio);
      return canvas
        .getContext('2d')
        .getImageData(px - 8, py - 8, 16, 16)
        .data.join();
    }, at);
}

test('the route is stepped through by keyboard, and painting ends it at once', async ({ page }) => {
  await editMaze(page, 'rules: puzzle', '', '#######', '#KP@_W#', '#######');
  await button(page, 'Route').click();
  await expectStep(page, 0, 5);
  const [key, floor] = [await cellPixels(page, 1, 1), await cellPixels(page, 4, 1)];
  expect(key).not.toBe(floor);
  await slider(page).press('ArrowRight');
  await slider(page).press('ArrowRight');
  await expectStep(page, 2, 5);
  expect(await cellPixels(page, 1, 1)).toBe(floor);
  await slider(page).press('Space');
  await expectStep(page, 5, 5);

  const before = await spot(page, 4, 0);
  await page.mouse.move(...before);
  await page.mouse.down();
  await expectStep(page, 0, 5);
  expect(await cellPixels(page, 1, 1)).toBe(key);
  expect(await spot(page, 4, 0)).toEqual(before);
});

test('What matters finds a shortcut, shows it, and sees it mended', async ({ page }) => {
  await editMaze(page, ...SHORTCUT);
  await button(page, 'What matters').click();
  const list = page.getByRole('list', { name: 'What matters' });
  await expect(list).toContainText('Can be skipped. That is as short as par.');
  await button(page, 'Show how').click();
  await expect(page.getByText('A win without the key at row 2, column 2.')).toBeVisible();
  await clickCell(page, 3, 2);
  await expect(list).toContainText('Key at row 2, column 2 Needed.');
  await expect(page.getByText('The best route found')).toBeVisible();
});

test('the heat map has a legend', async ({ page }) => {
  await page.goto('#daily/2026-12-05/chase');
  await button(page, 'Edit').click();
  await button(page, 'Heat map').click();
  await expect(page.getByText(/^Times a bot was caught 1\d+$/)).toBeVisible();
});

test('the best attempt at an impossible maze is watched to where it ends', async ({ page }) => {
  await editMaze(page, 'rules: puzzle', '', '#P..__Z.#');
  await button(page, 'Best attempt').click();
  await expect(page.getByText(/^The best attempt .+ It leaves 1 pellet\.$/)).toBeVisible();
  await button(page, 'Watch').click();
  await expect(slider(page)).toHaveAttribute('aria-valuetext', /^Step ([1-9]) of \1$/);
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('the route is scrubbed by touch, under a maze that stays in view', async ({ page }) => {
    await editMaze(page, ...SHORTCUT);
    await button(page, 'Check').tap();
    await button(page, 'Route').tap();
    await expectStep(page, 0, 5);
    const { width, height } = await slider(page).boundingBox();
    await slider(page).tap({ position: { x: width - 4, y: height / 2 } });
    await expectStep(page, 5, 5);
    expect((await page.locator('.room').boundingBox()).height).toBeGreaterThan(150);
    await button(page, 'Hide the route').tap();
    await expect(slider(page)).toBeHidden();
  });

  test('What matters brings its list into view', async ({ page }) => {
    await editMaze(page, '#######', '#P.*.G#', '#.###.#', '#.....#', '#######');
    await button(page, 'Check').tap();
    await expect(page.getByText('estimate:')).toBeVisible();
    await button(page, 'What matters').tap();
    // The answer makes the list longer.
    await expect(button(page, 'Show how')).toBeVisible();
    await expect(page.getByRole('list', { name: 'What matters' })).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, 'What matters')).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, 'Play')).toBeInViewport({ ratio: 0.99 });
  });

  test('the bars make way for a taller panel, and the preview ends', async ({ page }) => {
    await editMaze(page, '#######', '#P...G#', '#.###.#', '#.....#', '#######');
    await button(page, 'Check').tap();
    await button(page, 'Heat map').tap();
    await button(page, 'Route').tap();
    await slider(page).press('ArrowRight');
    await button(page, 'Suggest').tap();
    await expect(slider(page)).toBeHidden();
    expect((await page.locator('.room').boundingBox()).height).toBeGreaterThan(150);
    await button(page, 'Check').tap();
    await expect(slider(page)).toHaveValue('0');
  });
});
