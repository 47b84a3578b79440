import { button, editMaze, expect, openMaze, test } from './support';

/** What a reset of the graphics driver does: canvases and bitmaps are wiped, and canvases are told. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const [pens, bitmaps, wiped] = [new Set(), new Set(), new Set()];
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (...args) {
        const pen = getContext.apply(this, args);
        pens.add(pen);
        return pen;
      };
    }
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { drawImage } = prototype;
      prototype.drawImage = function (image, ...args) {
        if (image instanceof ImageBitmap) bitmaps.add(image);
        if (!wiped.has(image)) drawImage.call(this, image, ...args);
      };
    }
    window.resetGraphics = () => {
      for (const bitmap of bitmaps) wiped.add(bitmap);
      for (const pen of pens) {
        pen.reset();
        pen.canvas.dispatchEvent(new Event('contextrestored'));
      }
    };
  }),
);

async function expectToComeBack(page, selector) {
  const pictures = () =>
    page.locator(selector).evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  const wiped = await page.locator(selector).evaluateAll((canvases) => {
    window.resetGraphics();
    return canvases.map((canvas) => canvas.toDataURL());
  });
  expect(wiped).not.toEqual(before);
  await expect.poll(pictures).toEqual(before);
}

test('the board and the minimap come back', async ({ page }) => {
  await openMaze(page, `#P..G${'.'.repeat(200)}#`);
  await expectToComeBack(page, '.board, .minimap');
});

test('the editor’s surface and a thumbnail come back', async ({ page }) => {
  await editMaze(page, '#P..#G#');
  await expect(page.getByText(/Par \d/)).toBeVisible();
  await expectToComeBack(page, '.room canvas');
  await button(page, 'Share').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  await expectToComeBack(page, '.thumbnail');
});
