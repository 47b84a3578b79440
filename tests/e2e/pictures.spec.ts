import { decode } from 'fast-png';
import jsQR from 'jsqr';
import { codeFragment } from '../../src/game/link/link';
import { header, pngOf } from '../game/import/picture/pictures';
import { draft } from '../support/mazes';
import {
  button,
  clipboard,
  downloaded,
  expect,
  expectWin,
  inPhase,
  openMaze,
  surface,
  test,
  textLink,
} from './support';

/** Links made here name another computer, so they are worth a QR code. */
const FOR_A_CLASS = '?class=classroom.test';

const RING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">
  <circle cx="45" cy="45" r="40" fill="none" stroke="#fff" stroke-width="0.4"/></svg>`;

async function openFile(page, name, mimeType, content) {
  await page.goto('');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open').click();
  await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(content) });
}

/** Saves the card from an open Share dialog. */
async function saveCard(page) {
  await expect(page.getByText('Link copied')).toBeVisible();
  await page.getByText('More', { exact: true }).click();
  const { bytes } = await downloaded(page, 'Share card');
  const { data, width, height } = decode(bytes);
  return { bytes, scanned: jsQR(new Uint8ClampedArray(data), width, height)?.data };
}

test('a thin drawing is traced, made playable with one click, or edited as it is', async ({
  page,
}) => {
  await openFile(page, 'Ring.svg', 'image/svg+xml', RING);
  const size = page.getByRole('slider', { name: 'Size' });
  await size.fill('21');
  await expect(size).toHaveAttribute('aria-valuetext', '21 × 21');
  await button(page, 'Make it playable').click();
  await inPhase(page, 'ready');
  await expect(page).toHaveTitle(/Ring/);

  await openFile(page, 'Ring.svg', 'image/svg+xml', RING);
  await page.getByRole('switch', { name: 'Swap walls and floor' }).click();
  await button(page, 'Edit as it is').click();
  await expect(surface(page)).toBeVisible();
});

test('a picture that is huge, damaged or blank says so', async ({ page }) => {
  await openFile(page, 'huge.png', 'image/png', pngOf([header(30_000, 20_000), ['IDAT', [0]]]));
  await expect(page.getByText('This picture is 30,000 x 20,000 pixels')).toBeVisible();
  await openFile(page, 'cut.svg', 'image/svg+xml', RING.slice(0, 90));
  await expect(page.getByText('This picture is damaged')).toBeVisible();
  await openFile(page, 'blank.svg', 'image/svg+xml', RING.replace('#fff', 'none'));
  await expect(page.getByText('Nothing stands out')).toBeVisible();
  await expect(button(page, 'Make it playable')).toBeDisabled();
});

test('a challenge’s card scans as its link, opens with its run, and is known once recompressed', async ({
  page,
}) => {
  await page.goto(FOR_A_CLASS + textLink('name: 小迷宮', '#P..#'));
  await inPhase(page, 'ready');
  await page.keyboard.press('ArrowRight');
  await expectWin(page);
  await button(page, 'Share').click();
  await page.getByLabel('Your nickname').fill('Amy');
  await button(page, 'Copy').click();
  const { bytes, scanned } = await saveCard(page);
  expect(scanned).toBe(await clipboard(page));

  await openFile(page, 'card.png', 'image/png', bytes);
  await expect(page.getByText('Amy challenges you')).toBeVisible();

  const shrunk = await page.evaluate(
    async (file) => {
      const canvas = new OffscreenCanvas(800, 420);
      canvas
        .getContext('2d')
        .drawImage(await createImageBitmap(new Blob([new Uint8Array(file)])), 0, 0, 800, 420);
      const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.6 });
      return [...new Uint8Array(await jpeg.arrayBuffer())];
    },
    [...bytes],
  );
  await openFile(page, 'card.jpg', 'image/jpeg', shrunk);
  await expect(page.getByText('This share card has lost its maze')).toBeVisible();
});

test('a card whose link no phone could open has no QR code, and still opens', async ({ page }) => {
  await openMaze(page, 'name: Hall', '#P..#');
  await button(page, 'Share').click();
  await expect(page.getByText('--host for a class')).toBeVisible();
  const { bytes, scanned } = await saveCard(page);
  expect(scanned).toBeUndefined();
  await openFile(page, 'card.png', 'image/png', bytes);
  await expect(page.getByRole('heading', { name: 'Hall' })).toBeVisible();
});

test('a pack too long for a QR code has a card without one, which still opens it', async ({
  page,
}) => {
  const drafts = Array.from({ length: 12 }, (_, maze) => ({
    ...draft('#P.#'),
    name: Array.from({ length: 60 }, (_letter, at) =>
      String.fromCodePoint(0x4e00 + 997 * maze + 131 * at),
    ).join(''),
  }));
  await page.goto(FOR_A_CLASS + codeFragment({ kind: 'pack', name: 'Long names', drafts }));
  await button(page, 'Share').click();
  const { bytes, scanned } = await saveCard(page);
  expect(scanned).toBeUndefined();
  await openFile(page, 'pack.png', 'image/png', bytes);
  await inPhase(page, 'ready');
  expect(await page.title()).toContain(drafts[0].name);
  await expect(page.getByText('Long names').first()).toBeAttached();
  await button(page, 'Remix').click();
  await expect(page.getByLabel('Pack name')).toHaveValue('Long names');
});
