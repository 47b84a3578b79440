import { layoutFaults } from './layoutFaults';
import {
  button,
  clipboard,
  expect,
  expectWin,
  fingers,
  inPhase,
  openMaze,
  PHONE,
  test,
} from './support';

const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const KEYS = { R: 'ArrowRight', U: 'ArrowUp', L: 'ArrowLeft', D: 'ArrowDown', '-': 'KeyX' };
const SWIPES = { R: [1, 0], U: [0, -1], L: [-1, 0], D: [0, 1] };
const HALL = `#P${'.'.repeat(40)}#`;
const NOTE = 'Mind the floor, it will not bear you twice. '.repeat(5).slice(0, 200);

/** The presses that make par, then the rows inside the walls. */
const PUZZLES = {
  portals: ['DRRDD', 'P #1 ', ' 1#  ', '  # W'],
  arrows: ['RRRRDDLLL', 'P >>v', '^###v', '^W<<<'],
  'a key and a lock': ['DDRURRRU', 'P  #W', '   @ ', 'K  # '],
  'a switch and gates': ['DDURRRR', 'P+ = ', '   =W', '!  = '],
  ice: ['RDLLLL', 'P~~~~', '####~', 'W    '],
  'cracked floor and a treat': ['RRRRDDLLLL', 'P / $', ' ###.', 'W /  '],
  'a sleeper': ['DDRRRR', 'P  Z#', ' ####', '    W'],
  'a patroller': ['-DRDD', 'P####', 'U   #', '# ###', '#W###'],
};

const CHASE = [
  'rules: arcade',
  'timeLimitMs: 600000',
  '###########',
  '#P.K.>.@.1#',
  '###########',
  '#1.~~~./.!#',
  '#########=#',
  '#W.$.$....#',
  '###########',
  '#U   #   Z#',
  '###########',
];

const walled = (rows) => ['#######', ...rows.map((row) => `#${row}#`), '#######'];
const openPuzzle = (page, ...lines) => openMaze(page, 'rules: puzzle', ...lines);
const steps = (page) => page.getByTestId('steps');

const byKeys = (page) => async (moves) => {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
};

const bySwipes = (page) => async (moves) => {
  const touch = await fingers(page);
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  for (const move of moves) {
    if (move === '-') {
      // The ready screen has no Wait.
      if (await button(page, 'Play').isVisible()) await button(page, 'Play').tap();
      await button(page, 'Wait').tap();
    } else {
      const [dx, dy] = SWIPES[move];
      for (const reach of [0, 30, 60, 90])
        await touch([x + width / 2 + dx * reach, y + height / 2 + dy * reach]);
      await touch();
    }
  }
};

function winsEverything(hand) {
  for (const [name, [moves, ...rows]] of Object.entries(PUZZLES)) {
    test(`a puzzle with ${name} is won at par`, async ({ page }) => {
      await openPuzzle(page, 'winNote: Well <done>', ...walled(rows));
      await hand(page)(moves);
      await expectWin(page);
      await expect(page.getByText('Gold medal!')).toBeVisible();
      await expect(page.getByText('Well <done>')).toBeVisible();
    });
  }

  test('a chase that mixes the gadgets is won', async ({ page }) => {
    await openMaze(page, ...CHASE);
    await hand(page)('R');
    await expect(page.getByTestId('score')).toHaveText('70');
    await hand(page)('D');
    await expect(page.getByTestId('score')).toHaveText('80');
    await hand(page)('L');
    await expectWin(page);
  });
}

test.describe('by keys', () => winsEverything(byKeys));

test.describe('by touch', () => {
  test.use(SMALL_PHONE);
  winsEverything(bySwipes);

  for (const [name, row, start] of [
    ['whole', 'P......', 0],
    ['followed by the camera', `${'.'.repeat(76)}P...`, 76],
  ]) {
    test(`a tap steps towards it, on a maze that is ${String(name)}`, async ({ page }) => {
      await openPuzzle(page, row);
      const { x, y, width, height } = await page.locator('.board').boundingBox();
      await page.touchscreen.tap(x + width - 5, y + height / 2);
      await expect(steps(page)).toHaveText('1');
      await page.touchscreen.tap(x + (start ? width - 80 : 5), y + height / 2);
      await expect(page.getByText(`You are at row 1, column ${Number(start) + 1}.`)).toBeAttached();
      await expect(steps(page)).toHaveText('2');
    });
  }

  test('the buttons, the longest note and a hint are in view, and off the maze', async ({
    page,
  }) => {
    await openPuzzle(page, `note: ${NOTE}`, ...CHASE.slice(2));
    const board = await page.locator('.board').boundingBox();
    for (const part of [
      ...['Play', 'Edit', 'Share'].map((name) => button(page, name)),
      page.getByText('Mind the floor'),
      page.getByText('Swipe or tap to step'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
      const { y } = await part.boundingBox();
      expect(y).toBeGreaterThanOrEqual(board.y + board.height);
    }
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await button(page, 'Play').tap();
    await expect(page.getByText('Each key opens one lock.')).toBeInViewport({ ratio: 1 });
    for (const name of ['Pause', 'Rewind']) await expect(button(page, name)).toHaveCount(0);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });
});

test.describe('at a scale that rounds the cells up', () => {
  test.use({ deviceScaleFactor: 1.25 });

  test('a click beside the player steps there, far from the maze’s left edge', async ({ page }) => {
    const row = '.'.repeat(29);
    await openPuzzle(page, `${'.'.repeat(26)}P..`, ...Array(89).fill(row));
    const { x, y, width } = await page.locator('.board').boundingBox();
    const cell = width / row.length;
    await page.mouse.click(x + 25.75 * cell, y + cell / 2);
    await expect(page.getByText('You are at row 1, column 26.')).toBeAttached();
  });
});

test('a held key repeats and then stops, and a still puzzle runs no loop', async ({ page }) => {
  await openPuzzle(page, HALL);
  await page.keyboard.down('ArrowRight');
  await expect.poll(async () => Number(await steps(page).textContent())).toBeGreaterThan(3);
  await page.keyboard.up('ArrowRight');
  const taken = await steps(page).textContent();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await inPhase(page, 'waiting');
  const framesInHalfASecond = () =>
    page.evaluate(async () => {
      let count = 0;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => {
        count++;
        return request(callback);
      };
      await new Promise((done) => setTimeout(done, 500));
      window.requestAnimationFrame = request;
      return count;
    });
  await expect.poll(framesInHalfASecond).toBe(0);
  await expect(steps(page)).toHaveText(taken);
});

test('a dead end and a catch are told, and every way of undoing leads out', async ({ page }) => {
  await openPuzzle(page, '#.P /.#G#');
  for (const key of ['KeyZ', 'Backspace', 'Control+z']) {
    await byKeys(page)('RR');
    await expect(page.getByRole('alert')).toContainText('No way to win from here');
    await page.keyboard.press(key);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await button(page, 'Undo').click();
    await inPhase(page, 'ready');
  }
  await openPuzzle(page, '#P   .G#');
  await byKeys(page)('RR');
  await page.keyboard.press('Space');
  await expect(page.getByText('Game over')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(steps(page)).toHaveText('2');
  await expect(page.getByText('Practice')).toHaveCount(0);
});

test('running out of time is said to be that', async ({ page }) => {
  await openMaze(page, 'timeLimitMs: 1000', HALL);
  await expect(page.getByText(/Time limit: 1\ss\./)).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Time ran out.');
});

test('a win by turns is watched, sent as a challenge and raced, all in steps', async ({ page }) => {
  await openPuzzle(page, 'P~~ .');
  await byKeys(page)('-RR');
  await button(page, 'Watch').click();
  await inPhase(page, 'won');
  await page.getByRole('slider').fill('2');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', '2 steps');
  await button(page, 'Done').click();
  await button(page, 'Share').click();
  await button(page, 'Copy').click();
  await page.goto(await clipboard(page));
  await expect(page.getByText(/Beat 5 steps/)).toBeVisible();
  await byKeys(page)('RR');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('by 1 step.');
});

test('Show me finishes a puzzle, as practice', async ({ page }) => {
  await openPuzzle(page, ...walled(PUZZLES.ice.slice(1)));
  await byKeys(page)('R');
  await inPhase(page, 'waiting');
  await button(page, 'Menu').click();
  await button(page, 'Show me').click();
  await expect(page.getByText('A practice run does not count.')).toBeVisible();
});

test('a gamepad and the direction pad take one step a press', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('mazemunch:settings:all', '{"pad":true}');
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.tapped = [];
    // Each press lasts for one look, with one look between presses.
    navigator.getGamepads = () => {
      const next = buttons.some(({ pressed }) => pressed) ? undefined : window.tapped.shift();
      buttons.forEach((state, index) => (state.pressed = index === next));
      return [{ index: 0, id: 'pad', axes: [0, 0], buttons }];
    };
  });
  await openPuzzle(page, HALL);
  await page.evaluate(() => {
    const [right, a, x] = [15, 0, 2];
    window.tapped.push(right, right, right, x, a);
    dispatchEvent(new Event('gamepadconnected'));
  });
  await page.waitForFunction(() => window.tapped.length === 0);
  await inPhase(page, 'waiting');
  await expect(steps(page)).toHaveText('3');
  await expect(page.getByTestId('pelletsLeft')).toHaveText('38');
  await button(page, 'Right').click();
  await inPhase(page, 'waiting');
  await expect(steps(page)).toHaveText('4');
});

test('undoing all of Show me leaves a real game', async ({ page }) => {
  await openPuzzle(page, '#P.#');
  await button(page, 'Show me').click();
  await expectWin(page);
  await page.keyboard.press('KeyZ');
  await expect(steps(page)).toHaveText('0');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Gold medal!')).toBeVisible();
});

test('a maze that nobody can win says so, and gives no false hope', async ({ page }) => {
  await openPuzzle(page, '#P@ K W#');
  await expect(page.getByRole('alert')).toHaveText('This maze cannot be won');
  await button(page, 'Play').click();
  await button(page, 'Wait').click();
  await expect(page.getByRole('alert')).toHaveText('This maze cannot be won');
});

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test('a swipe starts no fling, which would swallow the next tap', async ({ page }) => {
    await openPuzzle(page, '#P....#');
    await page.evaluate(() =>
      addEventListener('touchmove', (event) => (window.held = event.defaultPrevented)),
    );
    const touch = await fingers(page);
    for (const x of [100, 160, 220]) await touch([x, 250]);
    await touch();
    await expect(steps(page)).toHaveText('1');
    await button(page, 'Undo').tap();
    await expect(steps(page)).toHaveText('0');
    expect(await page.evaluate(() => window.held)).toBe(true);
  });
});

test('neither a restart nor a reload loses a puzzle, and a win lets it go', async ({ page }) => {
  await openPuzzle(page, '#P....#');
  await byKeys(page)('RR');
  await expect(steps(page)).toHaveText('2');
  await page.keyboard.press('KeyR');
  await expect(steps(page)).toHaveText('0');
  await button(page, 'Undo').click();
  await expect(steps(page)).toHaveText('2');
  await page.reload();
  await expect(steps(page)).toHaveText('2');
  await button(page, 'Undo').click();
  await byKeys(page)('RRR');
  await expectWin(page);
  await page.reload();
  await expect(button(page, 'Play')).toBeVisible();
  await expect(steps(page)).toHaveText('0');
});
