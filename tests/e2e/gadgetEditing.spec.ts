import { layoutFaults } from './layoutFaults';
import {
  button,
  editMaze,
  expect,
  fingers,
  levelText,
  PHONE,
  radio,
  spot,
  surface,
  test,
  textLink,
} from './support';

const ROOM = ['#######', '#P    #', '#     #', '#     #', '#######'];

/** Each is a list of brushes, with a stroke's corners as "x,y x,y"; then the three rows inside the room. */
const PUZZLES = {
  portals: [
    [
      ['Wall', '3,1 3,3'],
      ['Portal', '2,2'],
      ['Portal', '4,1'],
      ['Way out', '5,3'],
    ],
    'P #1 | 1#  |  # W',
  ],
  arrows: [
    [
      ['Wall', '1,2 4,2'],
      ['Arrow', '3,1 5,1 5,3 3,3'],
      ['Way out', '1,3'],
    ],
    'P >>v|####v|W <<<',
  ],
  'a key': [
    [
      ['Wall', '4,1 4,3'],
      ['Lock', '4,2'],
      ['Key', '1,3'],
      ['Way out', '5,1'],
    ],
    'P  #W|   @ |K  # ',
  ],
  'a switch': [
    [
      ['Shut gate', '4,1 4,3'],
      ['Open gate', '2,1'],
      ['Switch', '1,3'],
      ['Way out', '5,2'],
    ],
    'P+ = |   =W|!  = ',
  ],
  ice: [
    [
      ['Ice', '2,1 5,1 5,2'],
      ['Wall', '1,2 4,2'],
      ['Way out', '1,3'],
    ],
    'P~~~~|####~|W    ',
  ],
  'cracked floor': [
    [
      ['Cracked floor', '3,1 3,3'],
      ['Pellet', '5,2'],
      ['Treat', '5,1'],
      ['Way out', '1,3'],
    ],
    'P / $|  / .|W /  ',
  ],
  'a sleeper and a patroller': [
    [
      ['Sleeper', '5,1'],
      ['Patroller', '4,3'],
      ['Way out', '1,3'],
    ],
    'P   Z|     |W  U ',
  ],
};

const byMouse = (page) => async (places) => {
  await page.mouse.move(...places[0]);
  await page.mouse.down();
  for (const place of places.slice(1)) await page.mouse.move(...place, { steps: 4 });
  await page.mouse.up();
};

async function byTouch(page) {
  const touch = await fingers(page);
  return async (places) => {
    for (const place of places) await touch(place);
    await touch();
  };
}

const surfaceBar = (page) => page.locator('.view-bar');

const spots = (page, path) =>
  Promise.all(path.split(' ').map((point) => spot(page, ...point.split(',').map(Number))));

/** Looks through the toolbox as a user would. */
async function choose(page, brush) {
  for (const tab of ['Gadgets', 'Ghosts', 'Basics'])
    if (!(await radio(page, brush).isVisible())) await button(page, tab).click();
  await radio(page, brush).click();
}

async function insideRows(page) {
  if (!(await levelText(page).isVisible())) await button(page, 'Text').click();
  const rows = (await levelText(page).inputValue()).trimEnd().split('\n').slice(-4, -1);
  return rows.map((row) => row.slice(1, -1)).join('|');
}

/** The room, under the rules for puzzles. A link needs something to win, so its pellet is rubbed out. */
async function editRoom(page, draw) {
  await editMaze(page, 'rules: puzzle', ...ROOM.with(1, '#P.   #'));
  await choose(page, 'Floor');
  await draw(await spots(page, '2,1'));
}

const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

for (const { hand, device, drawing } of [
  { hand: 'mouse', device: {}, drawing: byMouse },
  { hand: 'touch', device: SMALL_PHONE, drawing: byTouch },
]) {
  test.describe(`by ${hand}`, () => {
    test.use(device);
    for (const [name, [strokes, expected]] of Object.entries(PUZZLES)) {
      test(`a puzzle with ${name} is drawn and proved`, async ({ page }) => {
        const draw = await drawing(page);
        await editRoom(page, draw);
        for (const [brush, path] of strokes) {
          await choose(page, brush);
          await draw(await spots(page, path));
        }
        await expect(page.getByText(/Beatable/)).toBeVisible();
        expect(await insideRows(page)).toBe(expected);
      });
    }
  });
}

test('the maze is repainted for each gadget as in a fresh drawing, and for a new colour', async ({
  page,
}) => {
  const draw = byMouse(page);
  const picture = () =>
    page
      .locator('.room canvas')
      .first()
      .evaluate(async (canvas) => (await new Promise(requestAnimationFrame), canvas.toDataURL()));
  await editMaze(page, 'rules: puzzle', ...ROOM.with(3, '#W   .#'));
  for (const [brush, path] of [
    ['Portal', '2,1'],
    ['Portal', '5,2'],
    ['Ice', '5,3 3,3'],
    ['Shut gate', '3,1 3,2'],
    ['Floor', '5,2'],
  ]) {
    await choose(page, brush);
    await draw(await spots(page, path));
    const edited = await picture();
    await page.reload();
    await surface(page).waitFor();
    expect(await picture(), `${brush} at ${path}`).toBe(edited);
  }
  const blue = await picture();
  const look = page.getByText('Colour and notes');
  if (!(await look.isVisible())) await button(page, 'Rules').click();
  await look.click();
  await radio(page, 'Pink').click();
  expect(await picture()).not.toBe(blue);
});

test('a copied pair of portals is pasted as a new pair, and bare text may hold gadgets', async ({
  page,
}) => {
  await editMaze(page, 'rules: puzzle', ...ROOM.with(1, '#P1>1W#'));
  await button(page, 'Select and move').click();
  await byMouse(page)(await spots(page, '2,1 4,1'));
  await page.keyboard.press('Control+c');
  await page.mouse.move(...(await spot(page, 2, 2)));
  await page.keyboard.press('Control+v');
  await page.keyboard.press('h');
  await page.evaluate(() => navigator.clipboard.writeText('K~@'));
  await page.mouse.move(...(await spot(page, 1, 3)));
  await page.keyboard.press('Control+v');
  expect(await insideRows(page)).toBe('P1>1W| 2<2 |K~@  ');

  await page.evaluate(() => navigator.clipboard.writeText('WWWWW\nWP..W\nWWWWW'));
  await page.keyboard.press('Control+v');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test('a wobbly finger draws a straight wall', async ({ page }) => {
    const draw = await byTouch(page);
    await editRoom(page, draw);
    await choose(page, 'Wall');
    await draw(await spots(page, '1,2 1.5,2.3 2,2.6 2.5,2.4 3,1.9 3.5,1.45 4,1.4 4.5,1.8 5,2'));
    expect(await insideRows(page)).toBe('P    |#####|     ');
  });

  test('every tile and tool is in view with its name, and the maze holds still', async ({
    page,
  }) => {
    await editMaze(page, 'rules: puzzle', ...ROOM.with(3, '#W    #'));
    const room = await page.locator('.room').boundingBox();
    const named = new Set();
    for (const tab of ['Ghosts', 'Gadgets', 'Tools', 'Basics']) {
      await button(page, tab).click();
      for (const name of await page
        .locator('.palette span:last-child:visible, .tools span:visible')
        .all()) {
        await expect(name).toBeInViewport({ ratio: 1 });
        named.add(await name.textContent());
      }
      expect(await page.locator('.room').boundingBox()).toEqual(room);
    }
    expect(named.size).toBe(6 + 8 + 11 + 11);
    expect(room.height).toBeGreaterThan(664 / 2);
  });
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [844, 330],
]) {
  for (const locale of ['en-GB', 'zh-TW']) {
    test.describe(`at ${width} x ${height} in ${locale}`, () => {
      test.use({ ...PHONE, viewport: { width, height }, locale });
      test('every page of the toolbox, and every line of help, fits', async ({ page }) => {
        await page.goto(textLink('#P.#'));
        await page.getByRole('button', { name: /^(Edit|編輯)$/ }).click();
        await surfaceBar(page).waitFor();
        for (const tab of await page.locator('.toolbox-tabs button').all()) {
          await tab.click();
          for (const item of await page.locator('.toolbox :is(input, .tile):visible').all()) {
            await item.dispatchEvent('click');
            const spills = await surfaceBar(page).evaluate(
              (bar) => bar.scrollHeight > bar.clientHeight,
            );
            expect.soft(spills, await surfaceBar(page).innerText()).toBe(false);
          }
          expect.soft(await page.evaluate(layoutFaults)).toEqual([]);
        }
      });
    });
  }
}
