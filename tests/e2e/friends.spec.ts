import { codeFragment } from '../../src/game/link/link';
import { draft } from '../support/mazes';
import { challenge, dawdling, HALL, packResults, SITE, STEPS } from '../support/results';
import { setFaults, withFaults } from './storageFaults';
import {
  button,
  clipboard,
  downloaded,
  expect,
  expectWin,
  importFiles,
  inPhase,
  test,
} from './support';

const standings = (scope) => scope.locator('.standing');
const names = (page) => page.getByRole('rowheader');
const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

async function win(page, presses = 1) {
  await inPhase(page, 'ready');
  for (let press = 0; press < presses; press++) await page.keyboard.press('ArrowRight');
  await expectWin(page);
}

async function sharedAs(page, nickname) {
  await expect(page.getByText('Link copied')).toBeVisible();
  const nameless = await clipboard(page);
  await page.getByRole('dialog').locator('[autocomplete=nickname]').fill(nickname);
  await expect.poll(() => clipboard(page)).not.toBe(nameless);
  return clipboard(page);
}

test('beating a friend leads to sending one back, and falling behind to another try', async ({
  page,
}) => {
  await page.goto(challenge('<b>Amy', dawdling(9)));
  await expect(page.getByText('<b>Amy challenges you')).toBeVisible();
  await win(page);
  await expect(button(page, 'Send one back')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.goto(await sharedAs(page, 'Bo'));
  await expect(page.getByText('Bo challenges you')).toBeVisible();
  await expect(standings(page)).toHaveText([/^1You/, /^2<b>Amy/]);

  await page.goto(challenge('Cy', 'RR', STEPS));
  await inPhase(page, 'ready');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    'Cy was 2 steps quicker.',
  );
  await expect(button(page, 'Retry')).toBeHidden();
  await expect(page.locator('.result').getByText(/^(Make a maze|Play more)$/)).toHaveCount(2);
  await button(page, 'Beat their time').click();
  await win(page, 2);
  await expect(button(page, 'Send one back')).toBeFocused();
});

test('pasted challenges fill a scoreboard, whose rows can be watched, raced and removed', async ({
  page,
}) => {
  await page.goto('#library');
  await page.getByRole('heading').first().waitFor();
  const links = ['Amy', 'Bo', 'Cy', 'Di'].map(
    (name, at) => SITE + challenge(name, dawdling(20 + at)),
  );
  await paste(page, [...links, links[0]].join(' and '));
  await expect(names(page)).toHaveText(['Amy', 'Bo', 'Cy', 'Di']);
  await page.getByRole('link', { name: 'Di', exact: true }).click();
  await expect(standings(page)).toHaveText([/Amy/, /Bo/, /Cy/]);

  await button(page, 'Scoreboard: 4 runs').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Names are whatever the sender typed.');
  await button(page, 'Remove Bo').click();
  await expect(standings(dialog)).toHaveText([/Amy/, /Cy/, /Di/]);
  await button(dialog, 'Undo').click();
  await button(page, 'Watch Bo').click();
  await button(page, 'Done').click();
  await expect(page.getByText('Di challenges you')).toBeVisible();
  await button(page, 'Scoreboard: 4 runs').click();
  await button(page, 'Race Amy').click();
  await expect(page.getByText('Amy challenges you')).toBeVisible();
});

test('times sent back show on one’s own maze, even if they could not be stored', async ({
  page,
}) => {
  await withFaults(page);
  await page.goto(codeFragment({ kind: 'maze', draft: HALL }));
  await button(page, 'Edit').click();
  await expect(page).toHaveURL(/#edit\//);
  const ownMaze = page.url().replace('#edit/', '#play/');
  await setFaults(page, { local: 1 });
  await page.goto(challenge('Amy', dawdling(9)));
  await expect(page.getByRole('region', { name: 'Scoreboard' })).toContainText(
    'could not be saved',
  );
  await setFaults(page, {});
  await page.goto(ownMaze);
  await expect(page.getByText('Amy challenges you')).toBeHidden();
  await expect(standings(page)).toHaveText([/^1Amy/]);
  await win(page);
  await expect(standings(page)).toHaveText([/^1You/, /^2Amy/]);
});

test('a pack’s runs survive a reload, and open for somebody else', async ({ page }) => {
  await page.goto(
    codeFragment({ kind: 'pack', name: 'Week 1', drafts: [HALL, draft('#P.#'), STEPS] }),
  );
  await win(page);
  await page.reload();
  await button(page, 'Maze 3').click();
  await win(page, 2);
  await button(page.getByRole('region', { name: 'Result' }), 'See results').click();
  await page.reload();
  await expect(page.getByRole('heading', { name: '2 of 3 won' })).toBeVisible();
  await button(page, 'Keep playing').click();
  await expect(page.getByText('Week 1 · 2 of 3')).toBeVisible();
  await win(page);
  await button(page, 'Next maze').click();
  await button(page, 'See results').click();
  await expect(page.getByRole('heading', { name: 'Pack complete!' })).toBeVisible();
  await button(page, 'Send my results').click();
  const link = await sharedAs(page, '王小明');

  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByRole('heading', { name: '王小明 won 3 of 3' })).toBeVisible();
  await expect(page.getByRole('img', { name: /Gold/ })).toHaveCount(3);
  await expect(page.getByRole('row', { name: /Total/ })).toContainText(/0\.3\ss \+ 2 steps/);
  await button(page, 'Play the pack').click();
  await win(page);
  await page.reload();
  await expect(page.getByText('Week 1 · 2 of 3')).toBeVisible();
});

test('a teacher gets a table that sorts, lasts and downloads, with bad links named', async ({
  page,
}) => {
  const cut = packResults('Di', dawdling(1), 'RR');
  await page.goto('#results');
  await page.getByRole('textbox').waitFor();
  await paste(page, 'no link here');
  await expect(page.getByRole('textbox')).toHaveValue('no link here');
  await paste(
    page,
    `${SITE}${packResults('=1+1', dawdling(0))}\nDi Lin: ${SITE}${cut.slice(0, -5)}\n${SITE}${packResults('王小明', dawdling(4), 'RR')}`,
  );
  await expect(names(page)).toHaveText(['王小明', '=1+1']);
  await page.reload();
  await expect(page.getByText('Di Lin (line 2)')).toBeVisible();
  await paste(page, cut);
  await expect(page.getByText('Di Lin (line 2)')).toBeHidden();
  await button(page, '1. Hall').click();
  await expect(names(page)).toHaveText(['=1+1', 'Di', '王小明']);
  await button(page, 'Remove Week 1').click();
  await expect(names(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  const { name, bytes } = await downloaded(page, 'Download CSV');
  expect(name).toBe('Week-1.csv');
  expect(bytes.toString()).toMatch(/^\ufeff"Name".*\r\n"'=1\+1".*\r\n"Di".*\r\n"王小明"/);
});

test('results that cannot be stored say so, and still show', async ({ page }) => {
  await page.goto('#results');
  await page.getByRole('textbox').waitFor();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await paste(page, packResults('Amy', dawdling(0)));
  await expect(names(page)).toHaveText(['Amy']);
  await expect(page.getByRole('alert')).toContainText('could not be saved');
});

test('several mazes in one paste are all added, and so are several runs in a file', async ({
  page,
}) => {
  await page.goto('#library');
  await page.getByRole('heading').first().waitFor();
  await paste(
    page,
    [HALL, STEPS].map((maze) => SITE + codeFragment({ kind: 'maze', draft: maze })).join('\n'),
  );
  await button(page, 'Close').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/Hall|Steps/, /Hall|Steps/]);
  await importFiles(
    page,
    { 'chat.txt': `${SITE}${challenge('Amy')}\n${SITE}${challenge('Bo')}` },
    'Import',
  );
  await button(page, 'See results').click();
  await expect(names(page)).toHaveText(['Amy', 'Bo']);
});
