import { endlessMaze } from '../../src/game/endless/mazes';
import { newRun } from '../../src/game/endless/run';
import { finish } from '../../src/game/work';
import { winningKeys } from './routes';
import { button, expect, inPhase, test } from './support';

const SEED = 5;
const heading = (page) => page.getByRole('heading', { level: 1 });
const kept = (page, name) =>
  page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key)),
    `mazemunch:endless-${name}:endless`,
  );

/** Opens a known run, with a clock that only the test moves. */
async function openRun(page, changes) {
  await page.clock.install({ time: 0 });
  await page.goto('#library');
  await page.evaluate(
    (run) => localStorage.setItem('mazemunch:endless-run:endless', run),
    JSON.stringify({ ...newRun(SEED, 0), ...changes }),
  );
  await page.goto('#endless');
  await inPhase(page, 'ready');
  await page.clock.pauseAt(600_000);
}

/** Each key is pressed half a step before it is needed. */
async function playFirstMaze(page, steps) {
  const { draft } = finish(endlessMaze({ seed: SEED, index: 0 }));
  for (const [step, key] of winningKeys(draft).slice(0, steps).entries()) {
    if (key) await page.keyboard.press(key);
    await page.clock.runFor(draft.rules.playerStepMs / (step === 0 ? 2 : 1));
  }
}

test('the next maze follows by itself with a hint, and a reload loses nothing', async ({
  page,
}) => {
  await openRun(page, { lives: 2 });
  await playFirstMaze(page);
  await page.clock.runFor(2000);
  await expect(heading(page)).toHaveText('Maze 2');
  await expect(page.getByText('New: Treat')).toBeVisible();
  const { score, lives } = await kept(page, 'run');
  expect([score > 400, lives]).toEqual([true, 2]);
  await page.clock.resume();
  await inPhase(page, 'playing');
  await button(page, 'Pause').click();
  await expect(page.getByRole('button', { name: /Restart|Show me|Rewind/ })).toHaveCount(0);

  await page.reload();
  await inPhase(page, 'ready');
  await expect(heading(page)).toHaveText('Maze 2');
  await expect(page.getByTestId('score')).toHaveText(String(score));
  await button(page, 'New run').click();
  await expect(heading(page)).toHaveText('Maze 1');
});

test('closing the page in the middle of a maze keeps the high score', async ({ page }) => {
  await openRun(page);
  await playFirstMaze(page, 5);
  const score = Number(await page.getByTestId('score').textContent());
  await page.clock.resume();
  await page.reload();
  expect(score).toBeGreaterThan(0);
  await expect(page.getByText(/^High score \d+ · Most mazes 0$/)).toBeVisible();
  expect((await kept(page, 'best')).score).toBeGreaterThanOrEqual(score);
});

test('the run ends with the last life, and Enter begins another', async ({ page }) => {
  await openRun(page, { mazes: 2, score: 1500, lives: 1 });
  await page.clock.resume();
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('New high score!')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText(/2 mazes cleared/)).toBeVisible();
  await expect(page.locator('.dock')).toBeHidden();
  const { score } = await kept(page, 'best');
  await expect(page.locator('.result .number')).toHaveText([score.toLocaleString('en')]);
  expect(await kept(page, 'run')).toBeNull();
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Maze 1');
  await button(page, 'Play').click();
  expect((await kept(page, 'run')).seed).not.toBe(SEED);
});
