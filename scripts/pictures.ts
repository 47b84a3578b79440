// Makes the manual's pictures: all of them, or the sets named, as in `npm run pictures -- gadgets`.
import { writeFile } from 'node:fs/promises';
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import type { MazeIdIn } from '../src/game/campaign/campaign';
import { arcade } from '../src/game/campaign/worlds/arcade';
import { campaign } from '../src/messages/en/campaign';
import { launchOptions } from './chromium';
import { GADGET_SCENES } from './gadgetScenes';
import { PREVIEW_MAZE, savePreview } from './previewPicture';
import { serveSite } from './serveSite';

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const campaignMaze = (id: MazeIdIn<'arcade'>) =>
  `name: ${campaign.mazes[id].name}\n${arcade[id].text}`;
const save = (name: string) => ({
  path: `docs/images/${name}.png`,
  animations: 'disabled' as const,
});

async function visit(
  fragment: string,
  options: BrowserContextOptions = { viewport: { width: 1280, height: 800 } },
) {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    permissions: ['clipboard-write'],
    ...options,
  });
  await page.goto(site.address + fragment);
  await page.locator('.goal-list, .home').waitFor();
  return page;
}

const open = (text: string, options?: BrowserContextOptions) =>
  visit(`#text=${encodeURIComponent(text)}`, options);

/** Long enough for the demonstration to play itself out. */
const HOME_MS = 4500;

async function home() {
  const page = await visit('');
  await page.waitForTimeout(HOME_MS);
  await page.screenshot(save('home'));
}

/** Long enough for the prover to say all that it has to. */
const SETTLE_MS = 6000;

async function editor() {
  const page = await open(campaignMaze('nightOwl'));
  await button(page, 'Edit').click();
  await button(page, 'Route').click();
  await button(page, 'Mirror left-right').click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot(save('editor'));
}

async function puzzle() {
  const page = await visit('#campaign/deepFreeze');
  await button(page, 'Edit').click();
  await button(page, 'Route').click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot(save('puzzle'));
}

async function play() {
  const page = await visit('#campaign/strokeOfMidnight');
  await page.keyboard.press('ArrowLeft');
  await page.getByTestId('clock').getByText('0:01').waitFor({ state: 'attached' });
  await page.screenshot(save('play'));
}

async function phone() {
  const page = await visit('#campaign/snowflake', {
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    isMobile: true,
  });
  await page.screenshot(save('phone'));
}

const GHOSTS = { chaser: 'A ', ambusher: 'B ', flanker: 'CA', shy: 'D ', wanderer: 'E ' };

async function ghosts() {
  for (const [name, [ghost, other]] of Object.entries(GHOSTS)) {
    const [far, near] = name === 'shy' ? [' ', ghost] : [ghost, ' '];
    const rows = [
      '###############',
      `#      ${near}     ${far}#`,
      '# ## ## ## ## #',
      `#  ${other}          #`,
      '# ## ## ## ## #',
      '#    P        #',
      '# ## ## ## ## #',
      '#.            #',
      '###############',
    ];
    const page = await open(['lineup: arcade', ...rows].join('\n'), {
      viewport: { width: 770, height: 560 },
    });
    await button(page, 'Ghost sight').click();
    await page.locator('.board').screenshot(save(name));
  }
}

const GADGET_CELL = 40;
/** Long enough for a walk across a scene, and for its effects to finish. */
const WALK_MS = 2500;

async function gadgets() {
  for (const [name, { colour, rows, walks, sight }] of Object.entries(GADGET_SCENES)) {
    const edge = '#'.repeat(rows[0].length + 2);
    const grid = [edge, ...rows.map((row) => `#${row}#`), edge];
    const page = await open(['rules: classic', `colour: ${colour}`, ...grid].join('\n'));
    const [width, height] = [edge.length, grid.length].map((cells) => cells * GADGET_CELL);
    await page
      .locator('.board-room')
      .evaluate((room, size) => void Object.assign(room.style, size), {
        width: `${width}px`,
        height: `${height}px`,
      });
    await page.locator(`.board[width="${width}"]`).waitFor();
    if (sight) await button(page, 'Ghost sight').click();
    if (walks) {
      await page.keyboard.press('ArrowRight');
      await page.waitForTimeout(WALK_MS);
    }
    // Read from the canvas, which leaves out the prompts that lie over it.
    const picture = await page.locator('.board').evaluate(async (board: HTMLCanvasElement) => {
      await new Promise(requestAnimationFrame);
      return board.toDataURL('image/webp', 0.9);
    });
    await writeFile(`docs/images/gadgets/${name}.webp`, picture.split(',')[1], 'base64');
    await page.close();
  }
}

async function icons() {
  const icon = await browser.newPage();
  for (const size of [192, 512]) {
    await icon.setViewportSize({ width: size, height: size });
    await icon.setContent(
      `<body style="margin:0;padding:18vw;background:#07080f"><img style="width:64vw;display:block" src="${site.address}sprites/player.svg">`,
    );
    await icon.screenshot({ path: `public/icon-${size}.png` });
  }
}

const preview = async () => savePreview(await open(PREVIEW_MAZE.join('\n')));

const SETS = { home, editor, puzzle, play, phone, ghosts, gadgets, icons, preview };
const wanted = process.argv.slice(2);
try {
  const unknown = wanted.find((name) => !(name in SETS));
  if (unknown)
    throw new Error(`No pictures are called ${unknown}. Try ${Object.keys(SETS).join(', ')}.`);
  for (const [name, make] of Object.entries(SETS))
    if (wanted.length === 0 || wanted.includes(name)) await make();
} finally {
  await browser.close();
  site.close();
}
