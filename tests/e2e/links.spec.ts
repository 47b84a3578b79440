import { codeFragment } from '../../src/game/link/link';
import { seal } from '../../src/game/link/seal';
import { draft } from '../support/mazes';
import { button, expect, test, textLink } from './support';

const ROWS = ['name: Sent', '######', '#P..G#', '######'];
const CODE = codeFragment({ kind: 'maze', draft: draft(...ROWS) }).slice('#m='.length);

test('a link opens in the address bar, whatever has happened to it', async ({ page }) => {
  for (const address of [
    `#m=${CODE}&fbclid=IwAR0x`,
    `#m=${CODE}?utm_source=mail`,
    `#m%3D${CODE}`,
    `#m=${CODE.slice(0, 9)}%20${CODE.slice(9)}`,
    `#${CODE}`,
    `?utm_source=mail%23m=${CODE}`,
    `?%23m%3D${CODE}#_=_`,
    `${textLink(...ROWS)}&fbclid=IwAR0x`,
  ]) {
    await page.goto('sprites/player.svg');
    await page.goto(`./${address}`);
    await expect(page.getByRole('heading', { name: 'Sent' }), address).toBeVisible();
  }
});

test('an unknown fragment says so, and a tracker on a known one is ignored', async ({ page }) => {
  await page.goto('#maze=hello');
  await expect(page.getByRole('alert')).toContainText('There is no maze or page at this address');
  await expect(page.locator('canvas')).toHaveCount(0);
  await page.getByRole('link', { name: 'Play the campaign' }).click();
  await expect(page.getByRole('link', { name: 'First bite' })).toBeVisible();
  await page.goto('#library?utm_source=mail');
  await expect(page.getByRole('heading', { name: 'My mazes' })).toBeVisible();
});

test('a link from a newer version offers to update', async ({ page }) => {
  await page.goto(`#m=${seal('anything', 2)}`);
  const reloaded = page.waitForEvent('load');
  await button(page, 'Update and open it').click();
  await reloaded;
  await expect(page.getByRole('alert')).toContainText('made by a newer version');
});

test('a long run shows its progress, and can be left meanwhile', async ({ page }) => {
  const crowd = draft(
    'playerStepMs: 5000',
    'ghostStepMs: 20',
    'G'.repeat(255),
    '#'.repeat(255),
    'P.',
  );
  const fragment = codeFragment({ kind: 'run', draft: crowd, moves: '-'.repeat(600) });
  await page.goto(fragment);
  await expect(page.getByRole('progressbar', { name: 'Opening the link' })).toBeVisible();
  await page.getByRole('link', { name: 'Mazemunch home' }).click();
  await expect(page.getByRole('link', { name: 'My mazes' }).first()).toBeVisible();
  await page.goBack();
  await button(page, 'Play').waitFor();
});
