import {
  button,
  clickCell,
  clipboard,
  dragCells,
  expect,
  expectRows,
  expectWin,
  inPhase,
  levelText,
  radio,
  surface,
  test,
} from './support';

test('paint a maze, mend it, win it, share it, and win it again from the link', async ({
  page,
  browser,
}) => {
  await page.goto('');
  await button(page, 'New maze').click();
  await page.getByLabel('Width').fill('7');
  await page.getByLabel('Height').fill('5');
  await page.getByRole('button', { name: /^Solid rock/ }).click();
  await radio(page, 'Pellet').click();
  for (const x of [1, 2, 4, 5]) await clickCell(page, x, 1);
  await radio(page, 'Player').click();
  await clickCell(page, 1, 1);

  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    'The player cannot reach 2 pellets',
  );
  await button(page, 'Play').click();
  await expect(page.getByText('Not playable yet.')).toBeVisible();
  await radio(page, 'Power pellet').click();
  await clickCell(page, 3, 1);
  expect(await page.getByText('Not playable yet.').count()).toBe(0);
  await expect(page.getByText('Beatable.')).toBeVisible();

  await page.keyboard.press('Enter');
  await inPhase(page, 'ready');
  await page.keyboard.press('ArrowRight');
  await expectWin(page);
  await page.keyboard.press('Escape');
  await expectRows(page, '#######', '#P.*..#', '#######', '#######', '#######');
  await expect(button(page, 'Last run')).toBeVisible();
  await expect(button(page, 'Undo')).toBeEnabled();
  await button(page, 'Share').click();
  await expect(page.getByText('Link copied')).toBeVisible();

  const friend = await browser.newPage();
  await friend.goto(await clipboard(page));
  await inPhase(friend, 'ready');
  await friend.keyboard.press('KeyD');
  await expectWin(friend);
  await expect(friend.getByTestId('score')).toHaveText('80');
  await button(friend, 'Edit').click();
  await expect(levelText(friend)).toHaveValue(/#P\.\*\.\.#/);
  await friend.close();
});

test('six gestures lead from a first visit to playing a maze of one’s own', async ({ page }) => {
  await page.goto('');
  await button(page, 'New maze').click();
  await page.getByRole('button', { name: /^Room/ }).click();
  await surface(page).waitFor();
  await dragCells(page, [3, 4], [15, 4]);
  await dragCells(page, [3, 12], [15, 12]);
  await button(page, 'Play').click();
  await inPhase(page, 'ready');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByTestId('score')).toHaveText('80');
  await expect(page.getByTestId('pelletsLeft')).toHaveText(String(17 * 15 - 2 - 26 - 8));
});
