import { findFirefox, findWebKitDriver } from '../../scripts/otherBrowsers';
import links from '../fixtures/links-v1.json' with { type: 'json' };
import { launchFirefox, launchWebKit } from './drivers';
import { button, expect, test, textLink } from './support';

const BROWSERS = {
  Firefox: [findFirefox(), launchFirefox],
  WebKit: [findWebKitDriver(), launchWebKit],
};

const patiently = expect.configure({ timeout: 45_000 });

/** Runs in the page: the middle of an element, if a click there would reach it. */
function clickablePoint(selector, name) {
  for (const element of document.querySelectorAll(selector)) {
    if (name && (element.ariaLabel ?? element.textContent).trim() !== name) continue;
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2].map(Math.round);
    const target = element.closest('label') ?? element;
    if (!element.disabled && target.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
}

/** Steps that wait for the page, as Playwright's own do. */
function stepsFor(driver) {
  const read = (selector, property = 'textContent') =>
    driver.evaluate((css, key) => document.querySelector(css)?.[key] ?? '', selector, property);
  return {
    read,
    see: (words) => patiently.poll(() => read('body', 'innerText')).toContain(words),
    inPhase: (phase) =>
      patiently.poll(() => read(`.stage[data-phase=${phase}]`, 'tagName')).not.toBe(''),
    async click(selector, name = '') {
      let point;
      const isAtRest = async () => {
        const before = String(point);
        point = await driver.evaluate(clickablePoint, selector, name);
        return point !== null && String(point) === before;
      };
      await patiently.poll(isAtRest, { message: `${selector} ${name} takes a click` }).toBe(true);
      await driver.click(...point);
    },
    async link() {
      const value = () => read('input[aria-label=Link]', 'value');
      await patiently.poll(value).toContain('#m=');
      return value();
    },
  };
}

/** Canvases must look as they do once the page has been told to paint them from nothing. */
async function expectAsIfRepainted(driver, selector) {
  const changed = await driver.evaluate(async (css) => {
    async function pictures() {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      return [...document.querySelectorAll(css)].map((canvas) => canvas.toDataURL()).join();
    }
    const before = await pictures();
    document.querySelector(css).dispatchEvent(new Event('contextrestored'));
    return before !== (await pictures());
  }, selector);
  expect(changed).toBe(false);
}

function recordErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

for (const [name, [path, launch]] of Object.entries(BROWSERS)) {
  const inBrowser = test.extend({
    driver: async ({ baseURL }, provide) => {
      expect(path, `${name} must be installed in CI`).toBeTruthy();
      const driver = await launch(path);
      try {
        await driver.goto(baseURL);
        await driver.evaluate(recordErrors);
        await provide(driver);
      } finally {
        await driver.close();
      }
    },
  });

  inBrowser.describe(name, () => {
    inBrowser.skip(!path && !process.env.CI, `${name} is not installed`);
    inBrowser.describe.configure({ timeout: 300_000 });

    inBrowser(
      'mend, prove, win and share a maze, with links that mean the same in Chromium',
      async ({ driver, page: chromium, baseURL }) => {
        const { read, see, inPhase, click, link } = stepsFor(driver);
        await see('Make a maze');
        await driver.goto(baseURL + textLink('#######', '#P.#..#', '#######'));
        await see('The player cannot reach 2 pellets');
        await click('input[aria-label=Pellet]');
        await click('.surface');
        await see('Beatable.');
        await driver.press('Enter');
        await inPhase('ready');
        await driver.press('ArrowRight');
        await see('You win');
        await click('button', 'Share');
        await chromium.goto(await link());
        await patiently(chromium.getByText(/Beat 0\.4\ss · 40 points/)).toBeVisible();

        const challenge = `#m=${links.find(({ kind }) => kind === 'run').code}`;
        await driver.goto(baseURL + challenge);
        await chromium.goto(challenge);
        await patiently(chromium.locator('.goal-list')).toBeVisible();
        for (const part of ['.challenge', '.goal-list'])
          await patiently(async () =>
            expect(await read(part)).toBe(await chromium.locator(part).textContent()),
          ).toPass({ timeout: 45_000 });
        await click('button', 'Share');
        await button(chromium, 'Share').click();
        await patiently(chromium.getByLabel('Link', { exact: true })).toHaveValue(await link());
        expect(await driver.evaluate(() => window.errors)).toEqual([]);
      },
    );

    inBrowser(
      'a ring that crosses the maze’s edge leaves nothing behind',
      async ({ driver, baseURL }) => {
        const { read, see, inPhase } = stepsFor(driver);
        const wall = '#'.repeat(12);
        await driver.goto(baseURL + textLink('frightMs: 60000', wall, '#.P*.......#', wall));
        await inPhase('ready');
        await see('Mute');
        await driver.press('ArrowRight');
        await patiently.poll(() => read('[data-testid=clock]')).toMatch(/0:0[3-9]/);
        await driver.press('p');
        await inPhase('paused');
        await expectAsIfRepainted(driver, '.board');
      },
    );

    inBrowser('the HUD takes the pixel face when it arrives', async ({ driver, baseURL }) => {
      // Another origin, whose cache is empty.
      await driver.goto(baseURL.replace('127.0.0.1', 'localhost') + textLink('#P..#'));
      await stepsFor(driver).see('Mute');
      await driver.evaluate(() => document.fonts.ready.then(Boolean));
      await expectAsIfRepainted(driver, '.figure');
    });
  });
}
