import { importText } from '../../src/game/import/importText';
import {
  button,
  clipboard,
  downloaded,
  expect,
  expectWin,
  openMaze,
  PHONE,
  test,
  textLink,
} from './support';

const showMore = (page) => page.getByText('More', { exact: true }).click();
const format = (page) => page.getByLabel('File or code');
const MAZE = ['name: <img src=x> ../up', '#####', '#P.*#', '#####'];

test('the share dialog gives every form', async ({ page }) => {
  await openMaze(page, ...MAZE);
  await expect(page.getByRole('heading')).toHaveText('<img src=x> ../up');
  await button(page, 'Share').click();
  await expect(page.getByText('works on this computer only')).toBeVisible();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await showMore(page);
  await button(page, 'Character art').click();
  await expect.poll(() => clipboard(page)).toBe('╭───╮\n│●.○│\n╰───╯');
  expect((await downloaded(page, 'Share card')).bytes.subarray(1, 4).toString()).toBe('PNG');
  await format(page).selectOption('Berkeley .lay');
  await expect(page.getByText('This format cannot hold the name.')).toBeVisible();
  const { name, bytes } = await downloaded(page, 'Download .lay');
  expect([name, bytes.toString()]).toEqual(['img-src-x-up.lay', '%%%%%\n%P.o%\n%%%%%\n']);

  await button(page, 'Embed snippet').click();
  await expect(page.getByText('Embed snippet copied')).toBeVisible();
  const snippet = await clipboard(page);
  await page.goto('sprites/player.svg');
  await page.route('**/host', (route) =>
    route.fulfill({ contentType: 'text/html', body: snippet }),
  );
  await page.goto('host');
  const embed = page.frameLocator('iframe');
  await button(embed, 'Play').click();
  await page.keyboard.press('ArrowRight');
  await expectWin(embed);
  await expect(button(embed, 'Edit')).toHaveCount(0);
});

test('a double click saves one file', async ({ page }) => {
  const saved = [];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  await openMaze(page, '#P.#');
  await button(page, 'Share').click();
  await showMore(page);
  for (const [at, name] of ['Share card', 'Save as web page', 'Download .txt'].entries()) {
    await button(page, name).dblclick({ delay: 60 });
    await expect.poll(() => saved.length).toBeGreaterThan(at);
  }
  await format(page).selectOption('Python');
  await downloaded(page, 'Download .py');
  expect(saved).toEqual(['maze.png', 'maze.html', 'maze.txt', 'maze.py']);
});

test('a card that cannot be made says so in the dialog', async ({ page }) => {
  await openMaze(page, '#P.#');
  await button(page, 'Share').click();
  await showMore(page);
  await page.route('**/downloadCard-*', (route) => route.abort());
  await button(page, 'Share card').click();
  await expect(page.getByRole('dialog').getByText('The card could not be made')).toBeVisible();
});

const WITHOUT_CLIPBOARD = {
  'in a frame': () => (navigator.clipboard.writeText = () => Promise.reject(new Error('No'))),
  'over plain HTTP': () => delete Navigator.prototype.clipboard,
};
for (const [where, withhold] of Object.entries(WITHOUT_CLIPBOARD)) {
  test(`with no clipboard, as ${where}, Share stays quiet and Copy works`, async ({
    page,
    context,
  }) => {
    await page.addInitScript(withhold);
    await openMaze(page, '#P.#');
    await button(page, 'Share').click();
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#m=/);
    await expect(page.getByRole('dialog').getByRole('status')).toBeEmpty();
    await button(page, 'Copy').click();
    await expect(page.getByText('Link copied')).toBeVisible();
    await expect(button(page, 'Copy')).toBeFocused();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    const other = await context.newPage();
    await other.goto('');
    expect(await clipboard(other)).toBe(link);
  });
}

test('where every way to copy is refused, the text is there to select', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  });
  await openMaze(page, '#P.#');
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link', { exact: true })).toBeVisible();
  await showMore(page);
  await button(page, 'Level text').click();
  await expect(page.getByLabel('To copy')).toHaveValue('#P.#\n');
});

test('a downloaded challenge keeps its run, and other formats say that they drop it', async ({
  page,
}) => {
  await openMaze(page, '#P..#');
  await page.keyboard.press('ArrowRight');
  await expectWin(page);
  await button(page, 'Share').click();
  await showMore(page);
  await expect(format(page)).toHaveValue('link');
  const { bytes } = await downloaded(page, 'Download .txt');
  expect(importText(bytes.toString())).toMatchObject({
    shared: { kind: 'run' },
    end: { status: 'won' },
  });
  await format(page).selectOption('Level text');
  await expect(page.getByText('This format cannot hold the run.')).toBeVisible();
  await page.getByRole('switch').click();
  await expect(format(page)).not.toContainText('Challenge');
  expect((await downloaded(page, 'Download .txt')).bytes.toString()).toBe('#P..#\n');
});

test('a broken draft opens on its problems, warns before sharing, and saves nothing', async ({
  page,
}) => {
  await page.goto(textLink('#..#'));
  await expect(page.getByText('There is no player.')).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog', { name: 'Nobody can play this yet' })).toBeVisible();
  await page.goto('#library');
  await expect(button(page, 'Make your first')).toBeVisible();
});

test('a damaged link says so and shows no maze', async ({ page }) => {
  await page.goto('#m=1abcdefgh');
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await expect(page.locator('canvas')).toHaveCount(0);
});

test('an impossible maze is not copied from play, the editor or the library', async ({ page }) => {
  await openMaze(page, 'name: Trap', '#P G.#');
  await page.evaluate(() => navigator.clipboard.writeText('before'));
  async function expectWarning(share) {
    await button(page, share).click();
    await expect(page.getByRole('dialog', { name: 'Nobody can win this' })).toBeVisible();
    expect(await clipboard(page)).toBe('before');
  }
  await expectWarning('Share');
  await button(page, 'Not now').click();
  await button(page, 'Edit').click();
  await page.waitForURL(/#edit/);
  await expectWarning('Share');
  await button(page, 'Change it').click();
  await page.goto('#library');
  await page.reload();
  await expectWarning('Share Trap');
  await button(page, 'Send it anyway').click();
  await expect.poll(() => clipboard(page)).toContain('#m=');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('a challenge is Send, Copy and the QR code, and carries a nickname', async ({ page }) => {
    await page.addInitScript(() => (navigator.share = async ({ url }) => (window.sent = url)));
    const dialog = page.getByRole('dialog');
    async function shareWin() {
      await openMaze(page, '#P..#');
      await page.keyboard.press('ArrowRight');
      await expectWin(page);
      await button(page, 'Share').tap();
    }
    await shareWin();
    await expect(dialog.getByRole('button')).toHaveText([
      '',
      '',
      'Send',
      'Copy',
      'Save as web page',
    ]);
    await expect(dialog.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
    await expect(dialog.getByText('More', { exact: true })).toBeInViewport({ ratio: 1 });
    await page.getByLabel('Your nickname').fill('小美');
    await button(page, 'Send').tap();
    expect(importText(await page.evaluate(() => window.sent)).shared.name).toBe('小美');
    await page.reload();
    await shareWin();
    await expect(page.getByLabel('Your nickname')).toHaveValue('小美');
  });
});

test('the QR code fills the window for a projector, and shrinks again', async ({ page }) => {
  await openMaze(page, '#P..#');
  await button(page, 'Share').click();
  const code = button(page, 'Enlarge the QR code');
  const expectLarge = () =>
    expect.poll(() => code.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await code.dblclick();
  await expectLarge();
  for (const key of ['Escape', 'Tab', 'Enter']) {
    await page.keyboard.press(key);
    await expect(code).toHaveAttribute('aria-pressed', 'false');
    await code.press('Enter');
    await expectLarge();
  }
  await code.click();
  await button(page, 'Copy').click();
  await expect(page.getByText('Link copied')).toBeVisible();
});
