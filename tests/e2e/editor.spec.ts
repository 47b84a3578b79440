import {
  button,
  clickCell,
  clipboard,
  dragCells,
  editMaze,
  expect,
  expectRows,
  expectWin,
  fingers,
  inPhase,
  levelText,
  PHONE,
  radio,
  spot,
  surface,
  test,
  textLink,
} from './support';

const ROOM = ['#######', '#P....#', '#.....#', '#.....#', '#######'];

test('mouse: mirror, right-click, Escape, undo and redo', async ({ page }) => {
  await editMaze(page, ...ROOM);
  await button(page, 'Mirror left-right').click();
  await dragCells(page, [2, 2], [2, 3]);
  await clickCell(page, 2, 1, { button: 'right' });
  await page.mouse.move(...(await spot(page, 3, 1)));
  await page.mouse.down();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expectRows(page, '#P . .#', '#.#.#.#', '#.#.#.#', '#######');
  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  await expectRows(page, ...ROOM);
  await page.keyboard.press('Control+Shift+z');
  await expectRows(page, '#P....#', '#.#.#.#', '#.#.#.#', '#######');
});

test('the end of a stroke asks for no frame, and the pointer stays on the maze', async ({
  page,
}) => {
  await editMaze(page, ...ROOM);
  await page.mouse.move(...(await spot(page, 2, 2)));
  await surface(page).evaluate((maze) => {
    maze.addEventListener('pointerout', () => (maze.dataset.left = 'true'));
  });
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, 3, 2)));
  await surface(page).evaluate(async (maze) => {
    const request = requestAnimationFrame;
    await new Promise(request);
    window.requestAnimationFrame = (draw) => {
      maze.dataset.redrawn = 'true';
      return request(draw);
    };
  });
  await page.mouse.up();
  const seen = await surface(page).evaluate(({ dataset }) => [dataset.left, dataset.redrawn]);
  expect(seen).toEqual([undefined, undefined]);
  await expectRows(page, '#P....#', '#.##..#', '#.....#', '#######');
});

test('what is drawn bit by bit is what a fresh drawing shows', async ({ page }) => {
  await editMaze(page, ...ROOM);
  const picture = () =>
    page
      .locator('.room canvas')
      .first()
      .evaluate(async (canvas) => (await new Promise(requestAnimationFrame), canvas.toDataURL()));
  const before = await picture();
  await dragCells(page, [2, 1], [5, 3]);
  await clickCell(page, 0, 2, { button: 'right' });
  const edited = await picture();
  await page.reload();
  await surface(page).waitFor();
  expect(edited).not.toBe(before);
  expect(await picture()).toBe(edited);
});

test('the clipboard carries level text between tabs', async ({ page, context }) => {
  await editMaze(page, '#######', '#P.*.G#', '#######');
  await button(page, 'Select and move').click();
  await dragCells(page, [3, 0], [5, 1]);
  await page.keyboard.press('Control+x');
  expect(await clipboard(page)).toContain('###\n*.G\n');
  await expectRows(page, '###   #', '#P.   #', '#######');

  const other = await context.newPage();
  await editMaze(other, ...ROOM);
  await other.mouse.move(...(await spot(other, 2, 2)));
  await other.keyboard.press('Control+v');
  await other.keyboard.press('h');
  await expectRows(other, '#.###.#', '#.G.*.#', '#######');
});

test('rotating everything turns the maze, and a stamp is moved by keyboard', async ({ page }) => {
  await editMaze(page, '#P.*G#');
  await page.keyboard.press('Control+a');
  await page.keyboard.press('o');
  await expectRows(page, '#', 'P', '.', '*', 'G', '#');
  await levelText(page).fill('...\n'.repeat(5));
  await button(page, 'Suggest').click();
  await page.getByLabel('Word in wall letters').fill('!');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+ArrowLeft');
  await button(page, 'Text').click();
  await expectRows(page, '#..', '#..', '#..', '_..', '#..');
});

test('resize by an edge and by numbers, with a preview', async ({ page }) => {
  await editMaze(page, ...ROOM);
  await page.locator('[data-edge=bottom]').hover();
  await page.mouse.down();
  const [x, y] = await spot(page, 3, 6);
  await page.mouse.move(x, y + 10);
  await expect(page.getByText('Resize to 7 × 7')).toBeVisible();
  await page.mouse.up();
  await button(page, 'Size').click();
  await page.getByLabel('Width').fill('6');
  await expect(page.getByText('5 tiles, shown in red, will be cut off.')).toBeVisible();
  await button(page, 'Resize').click();
  await button(page, 'Text').click();
  await expectRows(page, '#.....', '######', '_    _', '_    _');
});

test('the verdict follows each edit, and the route can be watched', async ({ page }) => {
  await editMaze(page, '#P..  G.#');
  await expect(page.getByText(/Every route is caught within/)).toBeVisible();
  await radio(page, 'Power pellet').click();
  await clickCell(page, 2, 0);
  await expect(page.getByText('Beatable.')).toBeVisible();
  await button(page, 'Watch').click();
  await expect(page.getByRole('slider', { name: 'Step' })).toHaveAttribute(
    'aria-valuetext',
    /^Step (\d+) of \1$/,
  );
  await button(page, 'Test from a cell').click();
  await clickCell(page, 4, 0);
  await expect(page.getByText('Testing from a cell')).toBeVisible();
  await button(page, 'Share').click();
  await page.getByText('More', { exact: true }).click();
  await button(page, 'Level text').click();
  await expect.poll(() => clipboard(page)).toBe('#P*.  G.#\n');
});

test('by keyboard alone, with each cell announced', async ({ page }) => {
  await page.goto('');
  await button(page, 'Play').waitFor();
  while (
    !(await button(page, 'New maze').evaluate((control) => control === document.activeElement))
  )
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Room/ })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await surface(page).waitFor();
  for (const key of ['ArrowLeft', 'p', 'ArrowRight', '*']) await page.keyboard.press(key);
  await expect(page.locator('[aria-live]')).toHaveText('Power pellet, row 9, column 10.');
  for (const key of ['ArrowRight', '.', 'l', 'Space', 'ArrowRight', 'ArrowRight', 'Space'])
    await page.keyboard.press(key);
  await expect(levelText(page)).toHaveValue(/#P\*\.\.\.#/);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Flood fill');
  await page.keyboard.press('Escape');
  await expect(surface(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await inPhase(page, 'ready');
  await page.keyboard.press('ArrowRight');
  await expectWin(page);
});

test('shortcuts keep out of text fields, and Back leaves the screen, not a stroke', async ({
  page,
}) => {
  await editMaze(page, ...ROOM);
  await clickCell(page, 3, 2);
  await page.getByLabel('Maze name').pressSequentially('Vox h ?');
  await expect(levelText(page)).toHaveValue(
    `name: Vox h ?\n\n${ROOM.with(2, '#..#..#').join('\n')}\n`,
  );
  await page.goBack();
  await inPhase(page, 'ready');
});

test('a stray click says what it waits for, and does not anchor a drag', async ({ page }) => {
  await editMaze(page, ...ROOM);
  await button(page, 'Filled rectangle').click();
  await clickCell(page, 5, 3);
  await expect(page.getByText('Choose the other end')).toBeVisible();
  await dragCells(page, [2, 1], [3, 2]);
  await expectRows(page, '#P##..#', '#.##..#', '#.....#', '#######');
});

test('a click in a selection does not pick it up, and its buttons work', async ({ page }) => {
  await editMaze(page, ...ROOM);
  await button(page, 'Select and move').click();
  await dragCells(page, [1, 1], [3, 2]);
  await clickCell(page, 2, 2);
  await button(page, 'Flip left-right').hover();
  await button(page, 'Flip left-right').click();
  await expectRows(page, '#..P..#', '#.....#', '#.....#', '#######');
});

test('what was copied is pasted in, even after the maze has been turned', async ({ page }) => {
  await editMaze(page, '#P.*#');
  for (const key of ['Control+a', 'Control+c', 'o', 'Control+v']) await page.keyboard.press(key);
  await expect(page.getByText('The maze grew to 5 × 5')).toBeVisible();
  await expect(levelText(page)).toHaveValue(/#P\.\*#/);
  await button(page, 'Take back').click();
  await expectRows(page, '#', 'P', '.', '*', '#');
});

test('growing is previewed in view, with the tiles that will come back', async ({ page }) => {
  await editMaze(page, ...ROOM);
  await button(page, 'Size').click();
  await page.getByLabel('Width').fill('4');
  await button(page, 'Resize').click();
  await page.getByLabel('Width').fill('40');
  await expect(page.getByText('15 tiles cut off earlier will come back.')).toBeVisible();
  const room = await page.locator('.room').boundingBox();
  await expect.poll(async () => (await spot(page, 39, 0))[0]).toBeLessThan(room.x + room.width);
  const inkAt = async (...cell) => {
    const [x, y] = await spot(page, ...cell);
    return page
      .locator('.room canvas')
      .last()
      .evaluate(
        (canvas, at) => canvas.getContext('2d').getImageData(...at, 1, 1).data[3],
        [x - room.x, y - room.y],
      );
  };
  expect(await inkAt(20, 2)).toBeGreaterThan(0);
  expect(await inkAt(5, 2)).toBeGreaterThan(await inkAt(20, 2));
});

test('the mouse’s Forward button paints nothing', async ({ page }) => {
  await editMaze(page, ...ROOM);
  const devtools = await page.context().newCDPSession(page);
  const [x, y] = await spot(page, 2, 2);
  for (const type of ['mousePressed', 'mouseReleased'])
    await devtools.send('Input.dispatchMouseEvent', { type, x, y, button: 'forward' });
  await clickCell(page, 4, 2);
  await expectRows(page, '#...#.#', '#.....#', '#######');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('only a lone finger on a handle resizes', async ({ page }) => {
    await editMaze(page, ...ROOM);
    const touch = await fingers(page);
    const box = await page.locator('[data-edge=right]').boundingBox();
    const handle = [box.x + 6, box.y + box.height / 2];
    const edge = await surface(page).boundingBox();
    await touch([edge.x + 2, edge.y + edge.height / 2]);
    await touch(await spot(page, 2, 2));
    await touch();
    const second = await spot(page, 1, 3);
    await touch(handle);
    await touch(handle, second);
    await touch([handle[0] - 100, handle[1]], second);
    await touch();
    await button(page, 'Fit the window').click();
    await expect.poll(() => surface(page).boundingBox()).toEqual(edge);
    await touch(handle);
    await touch([handle[0] - edge.width / 7, handle[1]]);
    await touch();
    await expect(page.getByText('That cut off 5 tiles.')).toBeVisible();
    await button(page, 'Text').click();
    await expectRows(page, '#P....', '###...', '#.....', '######');
  });

  test('one finger paints, and a second takes the stroke back and zooms', async ({ page }) => {
    await editMaze(page, ...ROOM);
    const touch = await fingers(page);
    await touch(await spot(page, 2, 2));
    await touch(await spot(page, 4, 2));
    await touch();
    const { width } = await surface(page).boundingBox();
    const [[x, y], second] = [await spot(page, 3, 3), await spot(page, 4, 1)];
    await touch([x, y]);
    await touch([x, y], second);
    await touch([x - 40, y + 60], second);
    await touch();
    await expect.poll(async () => (await surface(page).boundingBox()).width).toBeGreaterThan(width);
    await button(page, 'Text').click();
    await expectRows(page, '#P....#', '#.###.#', '#.....#', '#######');
  });
});

test('a reload asks about unread text only while there is a way back to it', async ({ page }) => {
  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  async function typeAndLeave() {
    await levelText(page).fill('#P.?');
    expect(await asks()).toBe(true);
    await page.getByRole('link', { name: 'My mazes' }).click();
    await expect(surface(page)).toBeHidden();
  }
  // A link to a broken maze opens in the editor, and is not in the library.
  await page.goto(textLink('#P#.#'));
  await surface(page).waitFor();
  await typeAndLeave();
  expect(await asks()).toBe(false);

  await editMaze(page, ...ROOM);
  await typeAndLeave();
  expect(await asks()).toBe(true);
  await page.getByRole('button', { name: /^Delete/ }).click();
  await expect.poll(asks).toBe(false);
  await button(page, 'Undo').click();
  await expect.poll(asks).toBe(true);
});
