import { button, expect, inPhase, openMaze, test } from './support';

test.describe('the pulse', () => {
  // Listens to all that reaches the speaker.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const { connect } = AudioNode.prototype;
      let ear;
      AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode)
          connect.call(this, (ear ??= new AnalyserNode(this.context, { fftSize: 32_768 })));
        return connect.call(this, to);
      };
      window.peak = () => {
        const samples = new Float32Array(32_768);
        ear?.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
      };
    }),
  );
  const peak = (page) => page.evaluate(() => window.peak());
  const expectSound = (page, least = 0.01) => expect.poll(() => peak(page)).toBeGreaterThan(least);
  const expectSilence = (page) => expect.poll(() => peak(page)).toBeLessThan(0.0001);

  test('sounds in play, and stops in a pause, in a hidden tab and at no volume', async ({
    page,
  }) => {
    await openMaze(page, '#P .#');
    await page.keyboard.press('ArrowLeft');
    await expectSound(page);
    await page.keyboard.press('KeyP');
    await expectSilence(page);
    await page.keyboard.press('ArrowLeft');
    await expectSound(page);
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      delete document.hidden;
    });
    await expectSilence(page);
    await button(page, 'Settings').click();
    await page.getByRole('slider', { name: 'Background pulse' }).fill('0');
    await button(page, 'Close').click();
    await page.keyboard.press('ArrowLeft');
    await inPhase(page, 'playing');
    await page.waitForTimeout(1000);
    expect(await peak(page)).toBeLessThan(0.0001);
  });

  test('is louder with a ghost near', async ({ page }) => {
    await openMaze(page, 'ghostStepMs: 5000', '#P    A.#');
    await page.keyboard.press('ArrowLeft');
    // With no ghost it peaks at 0.024.
    await expectSound(page, 0.032);
  });

  test('is not in a puzzle', async ({ page }) => {
    await openMaze(page, 'rules: puzzle', '#P        .#');
    for (let step = 0; step < 6; step++) await page.keyboard.press('ArrowRight', { delay: 150 });
    expect(await peak(page)).toBe(0);
  });
});

test('a moving camera, tinted walls and Ghost sight leave nothing behind', async ({ page }) => {
  const wall = '#'.repeat(203);
  await openMaze(
    page,
    'playerStepMs: 20',
    'frightMs: 60000',
    wall,
    `#P${'.'.repeat(150)}*${' '.repeat(30)}#${' '.repeat(17)}G#`,
    `#.${'#'.repeat(201)}`,
  );
  await page.keyboard.press('KeyG');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByTestId('pelletsLeft')).toHaveText('1');
  await page.waitForTimeout(1000);
  await page.keyboard.press('KeyP');
  await inPhase(page, 'paused');
  const picture = () => page.locator('.board').evaluate((board) => board.toDataURL());
  const [drawn, size] = [await picture(), page.viewportSize()];
  const width = await page.locator('.board').getAttribute('width');
  await page.setViewportSize({ width: 500, height: 500 });
  await expect(page.locator('.board')).not.toHaveAttribute('width', width);
  await page.setViewportSize(size);
  await expect(page.locator('.board')).toHaveAttribute('width', width);
  expect(drawn === (await picture())).toBe(true);
});

test('a scrolled view is the same as that part of the whole maze', async ({ page }) => {
  const [side, stop, cell] = [60, 41, 22];
  const tile = (x, y) => {
    if (x === 1 && y === 1) return 'P';
    if ((y === 1 && x > 0 && x <= stop) || (x === stop && y > 0 && y <= stop)) return '.';
    if (y === 1 || (x === stop && y === stop + 1)) return '#';
    return x % 2 === 0 && y % 2 === 0 && (x * y) % 3 ? '#' : '.';
  };
  const line = (each) => Array.from({ length: side }, (_, at) => each(at));
  await page.setViewportSize({ width: 390, height: 664 });
  await openMaze(page, 'playerStepMs: 20', ...line((y) => line((x) => tile(x, y)).join('')));
  for (const [key, score] of [
    ['ArrowRight', '400'],
    ['ArrowDown', '800'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByTestId('score')).toHaveText(score);
  }
  await page.waitForTimeout(1000);
  await page.keyboard.press('KeyP');
  await inPhase(page, 'paused');
  const board = page.locator('.board');
  const [width, height, scrolled] = await board.evaluate((canvas) => [
    canvas.width,
    canvas.height,
    canvas.toDataURL(),
  ]);
  await page.setViewportSize({ width: 2000, height: side * cell + 30 });
  await expect(board).toHaveAttribute('height', String(side * cell));
  const part = await board.evaluate(
    (whole, { middle, ...size }) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const [left, top] = [size.width, size.height].map((pixels) => middle - (pixels >> 1));
      canvas.getContext('2d').drawImage(whole, -left, -top);
      return canvas.toDataURL();
    },
    { width, height, middle: (stop + 0.5) * cell },
  );
  expect(part === scrolled).toBe(true);
});
