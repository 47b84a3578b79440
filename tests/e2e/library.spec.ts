import { blockStorage, withFaults } from './storageFaults';
import {
  button,
  clickCell,
  downloaded,
  editMaze,
  expect,
  expectRows,
  expectWin,
  importFiles,
  inPhase,
  openMaze,
  PHONE,
  spot,
  surface,
  test,
} from './support';

const ROOM = ['name: Room', '######', '#P...#', '#....#', '######'];
const names = (page) => page.getByRole('heading', { level: 2 });

test('a stroke survives closing the tab at once', async ({ page, context }) => {
  await editMaze(page, ...ROOM);
  const address = page.url();
  await clickCell(page, 2, 2);
  await page.close();
  const later = await context.newPage();
  await later.goto(address);
  await expectRows(later, '#.#..#', '######');
});

test('a clean tab follows the other, and crossing edits keep both', async ({ page, context }) => {
  await editMaze(page, ...ROOM);
  const other = await context.newPage();
  await other.goto(page.url());
  await clickCell(other, 4, 2);
  await expectRows(page, '#...##', '######');

  await page.mouse.move(...(await spot(page, 1, 2)));
  await page.mouse.down();
  await clickCell(other, 3, 2);
  await expect(other.getByText('Saved')).toBeVisible();
  await page.mouse.up();
  await expect(page.getByText('Both versions are in My mazes.')).toBeVisible();
  await page.reload();
  await expectRows(page, '##..##', '######');
  await expectRows(other, '#..###', '######');
});

const BREAKAGES = {
  full: (page) => withFaults(page, { database: 1, local: 1 }),
  blocked: (page) => page.addInitScript(blockStorage, ['indexedDB', 'localStorage']),
  silent: (page) =>
    page.addInitScript(() => {
      const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = () => Object.assign(open('elsewhere'), { addEventListener() {} });
    }),
};

for (const [state, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${state} it says so, keeps working and offers a download`, async ({
    page,
  }) => {
    await breakage(page);
    await editMaze(page, 'name: Hall', '#P...#');
    await expect(page.getByRole('alert')).toContainText('not being kept');
    await clickCell(page, 4, 0);
    await expect(page.getByText('Saved')).toBeHidden();
    const { name, bytes } = await downloaded(page, 'Download');
    expect([name, bytes.toString()]).toEqual(['Hall.txt', 'name: Hall\n\n#P..##\n']);
    await button(page, 'Play').click();
    await inPhase(page, 'ready');
    await page.keyboard.press('ArrowRight');
    await expectWin(page);
  });
}

test('rename, duplicate, search, delete with undo, export and import', async ({
  page,
  browser,
}) => {
  await editMaze(page, ...ROOM);
  await page.getByRole('link', { name: 'My mazes' }).click();
  await button(page, 'Duplicate Room').click();
  await button(page, 'Rename Room copy').click();
  await page.keyboard.type('Café <b>');
  await page.keyboard.press('Enter');
  await page.getByLabel('Search').fill('cafe');
  await expect(names(page)).toHaveText(['Café <b>']);
  await page.getByLabel('Search').clear();
  await button(page, 'Delete Room').click();
  await expect(names(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(names(page)).toHaveCount(2);

  const { bytes } = await downloaded(page, 'Export all');
  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await importFiles(elsewhere, { 'library.json': bytes });
  await elsewhere.getByRole('link', { name: 'See them' }).click();
  await expect(names(elsewhere)).toHaveText(['Café <b>', 'Room']);
  await elsewhere.close();
});

test('a generated maze opens in the editor', async ({ page }) => {
  await page.goto('#library');
  await button(page, 'New maze').click();
  await page.getByRole('button', { name: /^Generated/ }).click();
  await expect(surface(page)).toBeVisible();
  await expect(page.getByText('Beatable.')).toBeVisible();
});

test('a pack plays as a campaign, carrying the score and remembering progress', async ({
  page,
}) => {
  await page.goto('#library');
  await importFiles(page, { 'one.txt': '#P..#', 'two.txt': '#...P#' });
  await button(page, 'Close').click();
  await button(page, 'New pack').click();
  await page.getByLabel('Pack name').fill('Pair');
  for (const name of ['Add two', 'Add one', 'Move one up', 'Share pack'])
    await button(page, name).click();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(page.getByText('Pair · 1 of 2')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expectWin(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Pair · 2 of 2')).toBeVisible();
  await page.reload();
  await expect(page.getByTestId('score')).toHaveText('20');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByTestId('score')).toHaveText('50');
});

async function libraryOf(page, count) {
  await page.goto('#library');
  const files = Array.from({ length: count }, (_, at) => [`m${at + 1}.txt`, '#P..#']);
  await importFiles(page, Object.fromEntries(files), 'Import');
  await expect(page.getByText(`${count} mazes are in My mazes`)).toBeVisible();
  await button(page, 'Close').click();
}

test('a double click deletes one maze, and the bin gives it back to its pack', async ({ page }) => {
  await libraryOf(page, 3);
  await button(page, 'New pack').click();
  for (const name of ['Add m2', 'Add m1', 'Add m3', 'Close']) await button(page, name).click();
  await button(page, 'Delete m1').dblclick({ delay: 120 });
  await expect(names(page)).toHaveText(['m2', 'm3']);
  await page.reload();
  await button(page, 'Bin (1)').click();
  await expect(page.getByText('30 days left')).toBeVisible();
  await button(page, 'Restore m1').click();
  await page.getByRole('link', { name: 'My mazes' }).click();
  await page.getByRole('button', { name: /^Untitled pack/ }).click();
  await expect(page.getByLabel('In the pack').getByRole('listitem')).toHaveText([/m2/, /m1/, /m3/]);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a double tap on a template paints nothing', async ({ page }) => {
    await page.goto('#library');
    await button(page, 'New maze').tap();
    // The second tap must come after the editor does, however slow the machine is.
    await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { value: 1 }));
    const { x, y, width, height } = await page.getByRole('button', { name: /^Room/ }).boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await tap();
    await surface(page).waitFor();
    await tap();
    await expect(button(page, 'Undo')).toBeDisabled();
    await page.touchscreen.tap(x + width / 2 + 40, y + height / 2);
    await expect(button(page, 'Undo')).toBeEnabled();
  });
});

test('a pack edited in two tabs keeps both changes, and offers every maze', async ({
  page,
  context,
}) => {
  await libraryOf(page, 60);
  await button(page, 'New pack').click();
  await button(page, 'Add m60').click();
  const other = await context.newPage();
  await other.goto('#library');
  await other.getByRole('button', { name: /^Untitled pack/ }).click();
  await other.getByLabel('Pack name').fill('Shared');
  await expect(page.getByLabel('Pack name')).toHaveValue('Shared');
  await button(page, 'Add m1').click();
  await expect(other.getByLabel('In the pack').getByRole('listitem')).toHaveText([/m60/, /m1/]);
});

test('Edit, Back, Edit on a link makes one copy', async ({ page }) => {
  await openMaze(page, ...ROOM);
  await button(page, 'Edit').dblclick();
  await surface(page).waitFor();
  await page.goBack();
  await button(page, 'Edit').click();
  await page.getByRole('link', { name: 'My mazes' }).click();
  await expect(names(page)).toHaveText(['Room']);
});

test('with the database blocked, nothing passes for a backup or for a missing maze', async ({
  page,
}) => {
  await editMaze(page, ...ROOM);
  await page.addInitScript(blockStorage, ['indexedDB']);
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('My mazes cannot be opened');
  await page.getByRole('link', { name: 'My mazes' }).click();
  await button(page, 'Export all').click();
  await expect(page.getByText('no backup was made')).toBeVisible();
  expect((await downloaded(page, 'Export the rest')).name).toContain('incomplete');
});

for (const promised of [false, true]) {
  test(`where the browser ${promised ? 'promises' : 'will not promise'} to keep the library`, async ({
    page,
  }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = navigator.storage.persisted = async () => answer;
    }, promised);
    await editMaze(page, ...ROOM);
    await page.getByLabel('Maze name').pressSequentially('x'.repeat(20));
    await expect(page.getByText('Saved')).toBeVisible();
    await expect(button(page, 'Back up')).toHaveCount(promised ? 0 : 1);
    await page.goto('#library');
    await page.reload();
    await expect(names(page)).toHaveCount(1);
    await expect(page.getByText('may clear your mazes')).toHaveCount(promised ? 0 : 1);
    const { bytes } = await downloaded(page, promised ? 'Export all' : 'Back up');
    expect(JSON.parse(bytes).mazes).toHaveLength(1);
    await expect(page.getByText('may clear your mazes')).toHaveCount(0);
  });
}
