import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import type { CampaignMazeId } from '../src/game/campaign/campaign';
import { MAZE_TEXTS } from '../src/game/campaign/mazes';
import { campaign } from '../src/messages/en/campaign';
import { launchOptions } from './chromium';
import { serveSite } from './serveSite';

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const campaignMaze = (id: CampaignMazeId) => `name: ${campaign.mazes[id].name}\n${MAZE_TEXTS[id]}`;
const save = (name: string) => ({
  path: `docs/images/${name}.png`,
  animations: 'disabled' as const,
});

async function open(
  text: string,
  options: BrowserContextOptions = { viewport: { width: 1280, height: 800 } },
) {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    permissions: ['clipboard-write'],
    ...options,
  });
  await page.goto(`${site.address}#text=${encodeURIComponent(text)}`);
  await page.getByText(/Par \d/).waitFor();
  return page;
}

async function showSomePlay(page: Page, pellets: number) {
  await button(page, 'Show me').click();
  await page.waitForFunction(
    (left) => Number(document.querySelector('[data-testid=pelletsLeft]')?.textContent) <= left,
    pellets,
  );
}

const editor = await open(campaignMaze('nightOwl'));
await button(editor, 'Edit').click();
await button(editor, 'Route').click();
await button(editor, 'Mirror left-right').click();
await editor.mouse.move(0, 0);
await editor.screenshot(save('editor'));

const play = await open(campaignMaze('fullHouse'));
await showSomePlay(play, 205);
await play.screenshot(save('play'));

const phone = await open(campaignMaze('shyOne'), {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
});
await phone.screenshot(save('phone'));

const GHOSTS = { chaser: 'A ', ambusher: 'B ', flanker: 'CA', shy: 'D ', wanderer: 'E ' };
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

const icon = await browser.newPage();
for (const size of [192, 512]) {
  await icon.setViewportSize({ width: size, height: size });
  await icon.setContent(
    `<body style="margin:0;padding:18vw;background:#07080f"><img style="width:64vw;display:block" src="${site.address}sprites/player.svg">`,
  );
  await icon.screenshot({ path: `public/icon-${size}.png` });
}

await browser.close();
site.close();
