import {
  button,
  editMaze,
  expect,
  expectWin,
  inPhase,
  openEarly,
  openMaze,
  radio,
  test,
  textLink,
} from './support';

/**
 * Does to the page what Chrome's translator does, now and whenever there is new text: merges text
 * nodes, and a moment later swaps each for nested <font> elements. It translates into «English».
 */
function translator() {
  let isOn = true;
  addEventListener('showoriginal', () => {
    isOn = false;
    for (const font of document.querySelectorAll('font:has(font)'))
      font.replaceWith(font.textContent.slice(1, -1));
  });
  const isUntranslated = ({ data, parentElement }) =>
    isOn &&
    data.trim() &&
    parentElement?.translate &&
    !parentElement.closest('font, textarea, noscript');
  function swap(text) {
    if (!isUntranslated(text)) return;
    const [outer, inner] = [document.createElement('font'), document.createElement('font')];
    outer.appendChild(inner).textContent = `«${text.data.trim()}»`;
    text.parentNode.insertBefore(outer, text);
    text.parentNode.removeChild(text);
  }
  function translate() {
    document.body.normalize();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    setTimeout(() => texts.forEach(swap), 20);
  }
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  translate();
}

const WAYS = {
  'from a world of its own': async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const { frameTree } = await devtools.send('Page.getFrameTree');
    const world = await devtools.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
    await devtools.send('Runtime.evaluate', {
      expression: `(${String(translator)})()`,
      contextId: world.executionContextId,
    });
  },
  'as a script of the page': (page) => page.evaluate(translator),
};

for (const [way, translate] of Object.entries(WAYS)) {
  test.describe(`translated ${way}`, () => {
    test('play goes on, and its labels and numbers keep up', async ({ page }) => {
      await openMaze(page, '#P..###', '###...#');
      await translate(page);
      await expect(page.getByText('«Score»')).toBeVisible();
      await page.keyboard.press('ArrowRight');
      await expect(page.getByTestId('score')).toHaveText('20');
      await expect(page.getByTestId('pelletsLeft')).toHaveText('3');
      await page.getByRole('button', { name: /^«?Pause»?$/ }).click();
      await expect(page.getByText('«Paused»')).toBeVisible();
      await page.keyboard.press('KeyP');
      await inPhase(page, 'playing');
      await page.keyboard.press('ArrowDown');
      await expect(page.getByTestId('score')).toHaveText('30');
      await page.keyboard.press('ArrowRight');
      await expectWin(page);

      await button(page, 'Settings').click();
      await expect(page.getByText('«100%»')).toBeVisible();
      for (const speed of [95, 90]) {
        await page.getByLabel('Game speed').press('ArrowLeft');
        await expect(page.getByText(`«${speed}%»`)).toBeVisible();
      }
      await expect(page.getByLabel('Game speed')).toBeFocused();

      await page.getByText('«Keys»').click();
      await page.getByRole('button', { name: /^«Right/ }).click();
      await expect(page.getByText('«Press a key for Right, or Esc.»')).toBeVisible();
      await page.evaluate(() => dispatchEvent(new Event('showoriginal')));
      await page.keyboard.press('ArrowUp');
      await expect(page.getByText(/^The arrows always steer/)).toBeVisible();
      await page.getByLabel('Game speed').press('ArrowLeft');
      await expect(page.locator('.slider').first()).toHaveText('85%');
    });

    test('a link that has only its first scripts goes on', async ({ page }) => {
      await openEarly(page, textLink('playerStepMs: 400', '#P..........#'));
      await translate(page);
      await page.keyboard.press('ArrowRight');
      await page.getByRole('button', { name: /^«?Pause»?$/ }).click();
      await expect(page.getByText('«Paused»')).toBeVisible();
      await page.keyboard.press('KeyP');
      await inPhase(page, 'playing');
    });

    test('the editor goes on, and its verdict keeps up', async ({ page }) => {
      await editMaze(page, '#P..#');
      await translate(page);
      await expect(page.getByText(/«.*Par 0\.2/)).toBeVisible();
      const text = page.getByRole('textbox', { name: /Level text/ });
      await text.fill('#P#.#');
      await expect(page.getByText(/Beatable\./)).toBeHidden();
      await text.fill('#P....#');
      await expect(page.getByText(/«.*Par 0\.4/)).toBeVisible();
      await expect(page.getByText(/Par 0\.2/)).toBeHidden();
      await radio(page, /^«?Pellet/).click();
      await expect(page.getByText('Something broke')).toBeHidden();
    });
  });
}
