import { dailyPuzzle } from '../../src/game/daily/puzzle';
import { finish } from '../../src/game/work';
import { winningKeys } from './routes';
import { button, clipboard, expect, expectWin, inPhase, PHONE, test } from './support';

const MONDAY = '2027-01-04';
const heading = (page) => page.getByRole('heading', { level: 1 });
const link = (page, name) => page.getByRole('link', { name });
const streaks = (page) => page.locator('.streaks dd');

async function comeBackOn(page, date) {
  await page.clock.setFixedTime(`${date}T12:00:00`);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

async function solveMonday(page, afterStep) {
  await inPhase(page, 'ready');
  for (const key of winningKeys(finish(dailyPuzzle(MONDAY)).draft)) {
    await page.keyboard.press(key);
    await expect(page.locator('.stage')).not.toHaveAttribute('data-phase', 'playing');
    await afterStep?.();
  }
  await expectWin(page);
}

test('a win starts a streak, gives a result to paste and leads to the other maze', async ({
  page,
  baseURL,
}) => {
  await comeBackOn(page, MONDAY);
  await page.goto('#daily');
  await expect(heading(page)).toHaveText('Daily #35');
  await link(page, 'Play the puzzle').click();
  await solveMonday(page);
  // It would give away the route.
  await expect(button(page, 'Share')).toBeHidden();
  await button(page, 'Share result').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await clipboard(page)).toBe(
    `Mazemunch #35 · Picnic\n🥇 Puzzle 16 steps · 1 try\n🔥 1-day streak\n${baseURL}#daily`,
  );
  await button(page, 'Play the chase').click();
  await expect(heading(page)).toHaveText('Daily chase #35');

  await page.goto('#daily');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Puzzle' })).toContainText('16 steps');
  await expect(streaks(page)).toHaveText(['1', '1']);
  await comeBackOn(page, '2027-01-06');
  await expect(streaks(page)).toHaveText(['0', '1']);
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Daily chase #37');
});

test('a restart adds a try, but a double click, a pause or a reload does not', async ({ page }) => {
  const tries = (kind) =>
    page.evaluate(
      (key) => JSON.parse(localStorage.getItem(key)).tries,
      `mazemunch:daily:${MONDAY}/${kind}`,
    );
  await comeBackOn(page, MONDAY);
  await page.goto(`#daily/${MONDAY}/chase`);
  await button(page, 'Play').click();
  await inPhase(page, 'playing');
  await page.keyboard.press('r');
  await page.keyboard.press('r');
  await inPhase(page, 'playing');
  await button(page, 'Pause').click();
  await page.keyboard.press('ArrowLeft');
  await inPhase(page, 'playing');
  expect(await tries('chase')).toBe(2);

  await page.goto(`#daily/${MONDAY}/puzzle`);
  await expect(heading(page)).toHaveText('Daily puzzle #35');
  await inPhase(page, 'ready');
  await page.keyboard.press(winningKeys(finish(dailyPuzzle(MONDAY)).draft)[0]);
  await inPhase(page, 'waiting');
  await page.reload();
  await inPhase(page, 'waiting');
  expect(await tries('puzzle')).toBe(1);
});

test('the calendar offers past days only, and a late win mends no streak', async ({ page }) => {
  await comeBackOn(page, '2027-01-05');
  await page.goto('#daily');
  const days = page.getByRole('region', { name: 'Calendar' }).getByRole('link');
  await expect(days).toHaveCount(5);
  await expect(button(page, 'Next month')).toBeDisabled();
  await button(page, 'Previous month').click();
  await expect(days).toHaveCount(31);
  await expect(button(page, 'Previous month')).toBeDisabled();
  await button(page, 'Next month').click();
  await link(page, '4 January. Not won.').click();
  await expect(heading(page)).toHaveText('Daily #35');
  await link(page, 'Play the puzzle').click();
  await solveMonday(page);
  await expect(button(page, 'Share')).toBeVisible();
  await expect(button(page, 'Share result')).toBeHidden();
  await page.goBack();
  await expect(link(page, /^4 January. One of two won.$/)).toBeVisible();
  await expect(streaks(page)).toHaveText(['0', '0']);

  await page.goto('#daily/2027-01-06/chase');
  await expect(page.getByText('Come back on 6 January 2027.')).toBeVisible();
  await page.goto('#daily/2026-12-32/chase');
  await expect(page.getByText('There is no daily maze at this address.')).toBeVisible();
});

test('the maze changes at midnight, but never under a game', async ({ page }) => {
  await comeBackOn(page, MONDAY);
  await page.goto(`#daily/${MONDAY}/chase`);
  await expect(heading(page)).toHaveText('Daily chase #35');
  await comeBackOn(page, '2027-01-05');
  await expect(heading(page)).toHaveText('Daily chase #36');
  await expect(page).toHaveURL(/2027-01-05\/chase$/);
  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  await comeBackOn(page, MONDAY);
  await inPhase(page, 'paused');
  await comeBackOn(page, '2027-01-06');
  await expect(page.getByText('A new day has begun.')).toBeVisible();
  await expect(heading(page)).toHaveText('Daily chase #36');
  await button(page, 'Today’s maze').click();
  await expect(heading(page)).toHaveText('Daily chase #37');
});

test('a win that runs over midnight counts, and leads to the new day', async ({ page }) => {
  await comeBackOn(page, MONDAY);
  await page.goto(`#daily/${MONDAY}/puzzle`);
  await solveMonday(page, () => comeBackOn(page, '2027-01-05'));
  await expect(page.getByText('1-day streak')).toBeVisible();
  await button(page, 'Today’s maze').click();
  await expect(heading(page)).toHaveText('Daily puzzle #36');
});

test('a date has one maze in every time zone, and comes at local midnight', async ({
  browser,
  baseURL,
}) => {
  const links = [];
  for (const [timezoneId, today] of [
    ['Pacific/Honolulu', 'Daily #35'],
    ['Asia/Taipei', 'Daily #36'],
  ]) {
    const page = await browser.newPage({ timezoneId, baseURL });
    await page.clock.setFixedTime(`${MONDAY}T16:00:00Z`);
    await page.goto('#daily');
    await expect(heading(page)).toHaveText(today);
    await page.goto(`#daily/${MONDAY}/chase`);
    await button(page, 'Share').click();
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#m=/);
    links.push(await page.getByLabel('Link', { exact: true }).inputValue());
    await page.close();
  }
  expect(links[1]).toBe(links[0]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the result goes to the share sheet, or else is copied, or else is shown', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => {
        if (window.sent) throw new DOMException('', 'NotAllowedError');
        window.sent = text;
      };
    });
    await comeBackOn(page, MONDAY);
    await page.goto(`#daily/${MONDAY}/puzzle`);
    await solveMonday(page);
    await button(page, 'Share result').tap();
    await expect.poll(() => page.evaluate(() => window.sent)).toContain('Puzzle 16 steps');
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error());
    });
    await button(page, 'Share result').tap();
    await expect(button(page, 'Copied')).toBeVisible();
    expect(await clipboard(page)).toContain('Puzzle 16 steps');
    await page.evaluate(() => {
      document.execCommand = () => false;
    });
    // A second tap so soon would be taken for half of a double tap.
    await button(page, 'Copied').click();
    await expect(page.getByLabel('Your result, to copy')).toHaveValue(/^Mazemunch #35/);

    await page.setViewportSize({ width: 844, height: 330 });
    await page.goto('#daily');
    await expect(page.locator('.day').getByRole('button')).toBeInViewport({ ratio: 1 });
  });
});
