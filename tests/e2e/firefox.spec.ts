import puppeteer from 'puppeteer-core';
import which from 'which';
import links from '../fixtures/links-v1.json' with { type: 'json' };
import { button, expect, test } from './support';

const executablePath =
  process.env.FIREFOX_PATH ||
  which.sync('firefox-esr', { nothrow: true }) ||
  which.sync('firefox', { nothrow: true });
test.skip(!executablePath, 'Firefox is not installed');

// Playwright drives only its own build of Firefox, so the stock one is driven through Puppeteer.
test('the main journey works in Firefox, and links mean the same in both browsers', async ({
  page: chromium,
  baseURL,
}) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const press = (words) => page.locator(`button::-p-text(${words})`).click();
    const see = (words) =>
      page.waitForFunction((wanted) => document.body.innerText.includes(wanted), {}, words);
    const link = () =>
      page
        .locator('input[aria-label=Link]')
        .map((input) => input.value)
        .wait();
    const textOf = (selector) =>
      page
        .locator(selector)
        .map((element) => element.textContent)
        .wait();

    await page.goto(`${baseURL}#text=${encodeURIComponent('#######\n#P.#..#\n#######')}`);
    await see('The player cannot reach 2 pellets');
    await page.click('input[aria-label=Pellet]');
    await page.click('.surface');
    await see('Beatable.');
    await page.keyboard.press('Enter');
    await see('to start');
    await page.keyboard.press('ArrowRight');
    await see('You win');
    await press('Share');
    await chromium.goto(await link());
    await expect(chromium.getByText(/The sender won in 0\.4\ss with 40 points/)).toBeVisible();

    const { code } = links.find(({ kind }) => kind === 'run');
    await page.goto(`${baseURL}#m=${code}`);
    await chromium.goto(`#m=${code}`);
    await expect(chromium.getByText(/Par \d/)).toBeVisible();
    await see('Bronze');
    for (const part of ['.challenge', '.facts'])
      expect(await textOf(part)).toBe(await chromium.locator(part).textContent());
    await press('Share');
    await button(chromium, 'Share').click();
    await expect(chromium.getByLabel('Link', { exact: true })).toHaveValue(await link());
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
