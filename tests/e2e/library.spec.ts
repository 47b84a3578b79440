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
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked: () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  },
};

for (const [state, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${state} it says so, keeps working and offers a download`, async ({
    page,
  }) => {
    await page.addInitScript(breakage);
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
