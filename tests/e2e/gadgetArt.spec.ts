import { button, expect, inPhase, openMaze, test } from './support';

const MAZE = [
  'rules: puzzle',
  'colour: teal',
  '###############',
  '#PK@!=/$>1#  Z#',
  '#########+#####',
  '#1~~~. W#  U  #',
  '###############',
];
const PRESSES = 9;

const picture = (page) => page.locator('.board').evaluate((board) => board.toDataURL());

/** The board as it is drawn from nothing, which a change of size brings about. */
async function freshPicture(page) {
  const size = page.viewportSize();
  const width = await page.locator('.board').getAttribute('width');
  await page.setViewportSize({ width: 500, height: 500 });
  await expect(page.locator('.board')).not.toHaveAttribute('width', width);
  await page.setViewportSize(size);
  await expect(page.locator('.board')).toHaveAttribute('width', width);
  return picture(page);
}

test('gadgets leave nothing behind on the board, and undo puts back every pixel', async ({
  page,
}) => {
  await openMaze(page, ...MAZE);
  const atStart = await freshPicture(page);
  for (let step = 0; step < PRESSES; step++) await page.keyboard.press('ArrowRight');
  await expect(page.getByTestId('pelletsLeft')).toHaveText('0');
  await inPhase(page, 'waiting');
  // Long enough for the last frame to have been drawn.
  await page.waitForTimeout(1500);
  const atRest = await picture(page);
  expect(atRest === atStart).toBe(false);
  expect(atRest === (await freshPicture(page))).toBe(true);

  for (let step = 0; step < PRESSES; step++) await button(page, 'Undo').click();
  await inPhase(page, 'ready');
  await expect.poll(async () => (await picture(page)) === atStart).toBe(true);
});
