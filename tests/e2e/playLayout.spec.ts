import { WORLDS } from '../../src/game/campaign/campaign';
import { GOALS } from '../../src/game/campaign/goals';
import { fingerprint } from '../../src/game/level/fingerprint';
import { button, expect, fingers, goalList, inPhase, openMaze, PHONE, test } from './support';

const SIZES = [
  { viewport: { width: 390, height: 664 }, leastCell: 13, touch: true },
  { viewport: { width: 844, height: 330 }, leastCell: 10, touch: true },
  { viewport: { width: 1280, height: 800 }, leastCell: 24, touch: false },
];
const NOTE = 'A long note, as long as a note may be. '.repeat(5);

/** A long winding corridor with a key and a lock at its start. */
function winding(columns, rows) {
  const inner = columns - 2;
  const row = (y) =>
    y === 0
      ? 'PK@'.padEnd(inner, '.')
      : y % 2 === 0
        ? '.'.repeat(inner)
        : '.'[y % 4 === 1 ? 'padStart' : 'padEnd'](inner, '#');
  const wall = '#'.repeat(columns);
  return [wall, ...Array.from({ length: rows - 2 }, (_, y) => `#${row(y)}#`), wall];
}

/** The board's box, and everything else that shows within it, even what takes no clicks. */
const measure = (page) =>
  page.locator('.board').evaluate((board) => {
    const { x, y, width, height, right, bottom } = board.getBoundingClientRect();
    function showsOnBoard(element) {
      const edges = [x, y, right, bottom];
      for (let at = element; at; at = at.parentElement) {
        const { overflow, clipPath } = getComputedStyle(at);
        if (clipPath === 'inset(50%)') return false;
        if (at !== element && overflow === 'visible') continue;
        const box = at.getBoundingClientRect();
        edges.splice(0, 2, Math.max(edges[0], box.left), Math.max(edges[1], box.top));
        edges.splice(2, 2, Math.min(edges[2], box.right), Math.min(edges[3], box.bottom));
      }
      return edges[2] - edges[0] > 0.5 && edges[3] - edges[1] > 0.5;
    }
    const over = [...document.querySelectorAll('a, button, p, h1, li, dl, svg, .minimap')]
      .filter((element) => element.checkVisibility() && showsOnBoard(element))
      .map((element) => element.outerHTML.slice(0, 80));
    const inWindow = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
    return { x, y, width, height, inWindow, over };
  });

/** Gives a check that the board is still where it is now, with nothing over it. */
async function watchBoard(page) {
  const first = await measure(page);
  const expectClear = async (when) =>
    expect(await measure(page), when).toEqual({ ...first, inWindow: true, over: [] });
  await expectClear('ready');
  return { ...first, expectClear };
}

for (const { viewport, leastCell, touch } of SIZES) {
  for (const pad of [false, true]) {
    test.describe(`at ${viewport.width}x${viewport.height}, pad ${pad ? 'on' : 'off'}`, () => {
      test.use({ ...(touch && PHONE), viewport });
      test.beforeEach(({ page }) =>
        page.addInitScript(
          (on) => localStorage.setItem('mazemunch:settings:all', JSON.stringify({ pad: on })),
          pad,
        ),
      );

      test('an Arcade-sized chase is whole, still and uncovered', async ({ page }) => {
        await page.clock.install();
        await openMaze(page, 'rules: arcade', `note: ${NOTE}`, ...winding(28, 31));
        const { width, height, expectClear } = await watchBoard(page);
        expect(width / 28).toBeGreaterThanOrEqual(leastCell);
        expect(height / 31).toBeCloseTo(width / 28);
        // Time stands still, so that each phase lasts for as long as it is looked at.
        await page.clock.pauseAt(Date.now() + 60_000);
        await button(page, 'Play').click();
        await expect(page.getByText('Ready', { exact: true })).toBeVisible();
        await expectClear('about to begin');
        await page.clock.resume();
        await page.keyboard.press('ArrowRight');
        await expect(page.locator('.gadget-hint')).toBeInViewport({ ratio: 1 });
        await expect(button(page, 'Up')).toHaveCount(Number(pad));
        for (const name of ['Edit', 'Share', 'Settings'])
          await expect(button(page, name)).toBeHidden();
        await expectClear('in play');
        await button(page, 'Pause').click();
        for (const name of ['Resume', 'Restart', 'Edit', 'Share', 'Settings', 'Show me'])
          await expect(button(page, name)).toBeInViewport({ ratio: 1 });
        await expectClear('paused');
        await button(page, 'Rewind').hover();
        await page.mouse.down();
        await inPhase(page, 'rewinding');
        await expectClear('rewinding');
        await page.mouse.up();
        await button(page, 'Pause').click();
        await button(page, 'Show me').click();
        await expect(page.getByText('Showing the way.')).toBeInViewport({ ratio: 1 });
        await expectClear('being shown the way');
      });

      test('so is a puzzle, through a dead end and a toast', async ({ page }) => {
        const rows = winding(28, 31).with(1, '#.P/'.padEnd(27, '.') + '#');
        await openMaze(page, 'rules: puzzle', `note: ${NOTE}`, ...rows);
        const { width, expectClear } = await watchBoard(page);
        expect(width / 28).toBeGreaterThanOrEqual(leastCell);
        for (let steps = 0; steps < 2; steps++) await page.keyboard.press('ArrowRight');
        await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
        for (const name of ['Undo', 'Wait', 'Restart', 'Menu'])
          await expect(button(page, name)).toBeInViewport({ ratio: 1 });
        await expectClear('stuck');
        await button(page, 'Menu').click();
        await button(page, 'Show me').click();
        await expect(page.getByText('Try undoing.')).toBeInViewport({ ratio: 1 });
        await expectClear('in the menu, with a toast');
      });

      test('the minimap is beside a maze that the camera follows', async ({ page }) => {
        await openMaze(page, 'rules: arcade', ...winding(40, 91));
        const { expectClear } = await watchBoard(page);
        await button(page, 'Play').click();
        // The room's width may be a fraction, which is rounded.
        await expect(page.locator('.minimap')).toBeInViewport({ ratio: 0.99 });
        await expectClear('in play');
      });
    });
  }
}

for (const { viewport } of SIZES.filter(({ touch }) => touch)) {
  test.describe(`the campaign at ${viewport.width}x${viewport.height}`, () => {
    test.use({ ...PHONE, viewport, deviceScaleFactor: 1 });

    for (const hasBest of [false, true]) {
      test(`no maze has words or tools cut off, ${hasBest ? 'with' : 'without'} a best run`, async ({
        page,
      }) => {
        const mazes = WORLDS.flatMap((world) => world.mazes);
        await page.addInitScript(
          (wins) => {
            for (const [maze, timeMs] of wins) {
              localStorage[`mazemunch:best:${maze}`] = JSON.stringify({ score: 9000, timeMs });
              localStorage[`mazemunch:run:${maze}`] = JSON.stringify({
                moves: 'R',
                timeMs,
                wonAt: 1,
              });
            }
          },
          hasBest ? mazes.map(({ id, draft }) => [fingerprint(draft), GOALS[id].parMs]) : [],
        );
        const cutOff = [];
        async function look(where) {
          const pixels = await page
            .locator('.dock-text')
            .evaluate(
              (text) => text.scrollHeight - text.clientHeight + text.scrollWidth - text.clientWidth,
            );
          if (pixels > 0) cutOff.push(`${where}: ${pixels}`);
        }
        for (const { id } of mazes) {
          await page.goto('#campaign');
          await expect(page.locator('.play')).toBeHidden();
          await page.goto(`#campaign/${id}`);
          await expect(page.getByRole('list', { name: 'Goals' })).toBeVisible();
          await expect(page.getByRole('checkbox')).toBeVisible({ visible: hasBest });
          await look(id);
          await expect(page.locator('.briefing').filter({ visible: false })).toHaveCount(0);
          const rules = page.locator('.rules-button');
          if (!(await rules.isVisible())) continue;
          await rules.press('Enter');
          await expect(page.locator('.gadget-hints')).toBeVisible();
          await look(`${id}, rules`);
        }
        expect(cutOff).toEqual([]);
      });
    }

    test('Game over is in the middle, with only Rewind under it', async ({ page }) => {
      await openMaze(page, '#P..G.#');
      await page.keyboard.press('ArrowRight');
      await expect(page.locator('.ways-in')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.dock').getByRole('button')).toHaveText(['Rewind']);
      const card = await page.locator('.result').boundingBox();
      const rewind = await button(page, 'Rewind').boundingBox();
      for (const { x, width } of [card, rewind])
        expect(x + width / 2).toBeCloseTo(viewport.width / 2, 0);
      expect(rewind.y).toBeGreaterThan(card.y + card.height);
      await button(page, 'Rewind').tap({ trial: true });
    });
  });
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: SIZES[0].viewport });

  for (const reducedMotion of ['no-preference', 'reduce']) {
    test(`what has just appeared takes no tap, with motion at ${reducedMotion}`, async ({
      page,
    }) => {
      await page.emulateMedia({ reducedMotion });
      await page.addInitScript(() => {
        localStorage.setItem('mazemunch:settings:all', JSON.stringify({ pad: true }));
        window.tookTaps = {};
        new MutationObserver(() => {
          for (const place of ['.pad', '.result-more']) {
            const control = document.querySelector(`${place} button`);
            if (control)
              window.tookTaps[place] ??= getComputedStyle(control).pointerEvents !== 'none';
          }
        }).observe(document, { childList: true, subtree: true });
      });
      await openMaze(page, 'rules: puzzle', '#P.#');
      await button(page, 'Play').tap();
      await button(page, 'Right').tap();
      await button(page, 'Watch').tap();
      await expect(button(page, 'Done')).toBeVisible();
      expect(await page.evaluate(() => window.tookTaps)).toEqual({
        '.pad': false,
        '.result-more': false,
      });
    });
  }

  test('the fullest pause screen fits the narrowest phone', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('#campaign/strokeOfMidnight');
    await button(page, 'Play').tap();
    await button(page, 'Pause').tap();
    for (const name of ['Rules', 'Mute', 'Resume', 'Share'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  });

  test('a player who stands still after Play is shown how to steer', async ({ page }) => {
    await openMaze(page, `#P${'.'.repeat(60)}#`);
    await button(page, 'Play').tap();
    await expect(page.locator('.swipe-hint')).toBeVisible();
    const touch = await fingers(page);
    for (const x of [100, 140, 180]) await touch([x, 500]);
    await expect(page.locator('.swipe-hint')).toHaveCount(0);
    await inPhase(page, 'playing');
  });

  test('a swipe counts anywhere, and a tap only on the maze’s part', async ({ page }) => {
    await openMaze(page, 'rules: puzzle', '#P......#');
    await button(page, 'Play').tap();
    const touch = await fingers(page);
    await page.touchscreen.tap(380, 500);
    for (const y of [20, 500]) {
      for (const x of [100, 140, 180]) await touch([x, y]);
      await touch();
    }
    await inPhase(page, 'waiting');
    await expect(page.getByTestId('steps')).toHaveText('2');
  });
});

test('full screen is offered, and can be left', async ({ page }) => {
  await openMaze(page, '#P..#');
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await button(page, 'Full screen').click();
  await expect.poll(isFull).toBe(true);
  await button(page, 'Leave full screen').click();
  await expect.poll(isFull).toBe(false);
});

test('Pause by keyboard hands the focus to Resume', async ({ page }) => {
  await openMaze(page, `#P${'.'.repeat(60)}#`);
  await button(page, 'Play').press('Enter');
  await button(page, 'Pause').press('Enter');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await inPhase(page, 'playing');
});

for (const [width, height, deviceScaleFactor, rows] of [
  [1280, 800, 1, 91],
  [1280, 800, 1.25, 77],
  [844, 330, 2, 41],
]) {
  test.describe(`at ${width}x${height} and scale ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test('a narrow maze that is too tall to fit scrolls only up and down', async ({ page }) => {
      await openMaze(page, 'rules: arcade', ...winding(15, rows));
      await expect(page.locator('.minimap')).toBeVisible();
      expect((await watchBoard(page)).width).toBeGreaterThanOrEqual(15 * 22);
    });
  });
}

test('a narrow maze that is too tall to fit keeps every column in view after a zoom', async ({
  page,
}) => {
  await openMaze(page, 'rules: arcade', ...winding(21, 91));
  // The medals' arrival would lay the screen out again.
  await goalList(page).waitFor();
  await page.waitForTimeout(1000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    width: 1200,
    height: 700,
    deviceScaleFactor: 1.25,
    mobile: false,
  });
  await expect(page.locator('.board')).toHaveAttribute('width', String(21 * 28));
});
