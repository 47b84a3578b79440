import { test as base, expect } from '@playwright/test';

export { expect };

/** Every test fails on an uncaught error, a broken security policy, or a request to another host. */
export const test = base.extend({
  context: async ({ context }, provide) => {
    const faults = [];
    context.on('weberror', (event) => faults.push(event.error().stack));
    context.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      'request',
      (request) =>
        /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    await provide(context);
    expect(faults).toEqual([]);
  },
});

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

export const textLink = (...lines) => `#text=${encodeURIComponent(lines.join('\n'))}`;
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const surface = (page) => page.getByRole('application', { name: 'Maze editor' });
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const inPhase = (page, phase) =>
  expect(page.locator('.stage')).toHaveAttribute('data-phase', phase);
/** The medal times, which show before play once the prover has a route. */
export const goalList = (page) => page.locator('.goal-list');
export const expectWin = (page) => expect(page.getByText('You win')).toBeVisible();

/** Opens the Text panel, and leaves the focus and the pointer where they are. */
const showText = (page) =>
  page.locator('[data-tab=text]').evaluate((tab) => tab.ariaPressed === 'true' || tab.click());

/** Asking for the box opens its panel. If that fails, so does whatever waits for the box. */
export function levelText(page) {
  showText(page).catch(() => undefined);
  return page.getByRole('textbox', { name: 'Level text' });
}

export const expectRows = (page, ...rows) =>
  expect
    .poll(async () =>
      (await levelText(page).inputValue()).trimEnd().split('\n').slice(-rows.length),
    )
    .toEqual(rows);

export async function openMaze(page, ...lines) {
  await page.goto(textLink(...lines));
  await inPhase(page, 'ready');
}

/** Opens a link with only the scripts that the page's head names. Gives what lets the rest come. */
export async function openEarly(page, fragment, answer = (route) => route.continue()) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  // The entry, the early words, and a reader in two parts.
  let early = 4;
  await page.route('**/*.js', (route) =>
    early-- > 0 ? route.continue() : released.then(() => answer(route)),
  );
  await page.goto(fragment, { waitUntil: 'commit' });
  await inPhase(page, 'ready');
  return release;
}

/** Opens a maze in the editor, with its text on show where that leaves the maze its room. */
export async function editMaze(page, ...lines) {
  await openMaze(page, ...lines);
  await button(page, 'Edit').click();
  await surface(page).waitFor();
  if (await page.locator('.panel').isVisible()) await showText(page);
}

/** The middle of a cell in the editor, in page pixels. */
export async function spot(page, x, y) {
  const box = await surface(page).boundingBox();
  const cell = await surface(page).evaluate((element) =>
    parseFloat(element.style.getPropertyValue('--cell')),
  );
  return [box.x + (x + 0.5) * cell, box.y + (y + 0.5) * cell];
}

export async function clickCell(page, x, y, options) {
  await page.mouse.click(...(await spot(page, x, y)), options);
}

export async function dragCells(page, from, to) {
  await page.mouse.move(...(await spot(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, ...to)));
  await page.mouse.up();
}

/** Real touches. Each call gives every finger that is down; none lifts them all. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  let down = 0;
  return async (...points) => {
    const type =
      points.length === 0 ? 'touchEnd' : points.length > down ? 'touchStart' : 'touchMove';
    down = points.length;
    await devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  };
}

export async function importFiles(page, files, opener = 'Open', mimeType = 'text/plain') {
  const chooser = page.waitForEvent('filechooser');
  await button(page, opener).click();
  await (
    await chooser
  ).setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType,
      buffer: Buffer.from(content),
    })),
  );
}

export async function downloaded(page, name) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  const file = await download;
  return {
    name: file.suggestedFilename(),
    bytes: Buffer.concat(await (await file.createReadStream()).toArray()),
  };
}
