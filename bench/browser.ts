import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium';
import { serveSite } from '../scripts/serveSite';
import type { Draft } from '../src/game/level/draft';
import { codeFragment } from '../src/game/link/link';

export interface Probe {
  readonly page: Page;
  readonly address: string;
  open(fragment: string): Promise<unknown>;
  openMaze(draft: Draft): Promise<unknown>;
  /** Main-thread CPU time spent so far, in milliseconds. */
  busyMs(): Promise<number>;
  /** The same for every process and thread of the browser. */
  browserBusyMs(): Promise<number>;
  heapMb(): Promise<number>;
  slowCpu(times: number): Promise<unknown>;
}

/** Runs `measure` on a new page of the built site, at 1280x800 unless `device` says otherwise. */
export async function withPage<T>(
  measure: (probe: Probe) => Promise<T>,
  device: BrowserContextOptions = {},
): Promise<T> {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
      ...device,
    });
    const system = await browser.newBrowserCDPSession();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const metric = async (name: string) =>
      (await devtools.send('Performance.getMetrics')).metrics.find((found) => found.name === name)!
        .value;
    const open = (fragment: string) => page.goto(site.address + fragment);
    return await measure({
      page,
      address: site.address,
      open,
      openMaze: (draft) =>
        open(codeFragment({ kind: 'maze', draft })).then(() => button(page, 'Play').waitFor()),
      busyMs: async () => 1000 * (await metric('TaskDuration')),
      browserBusyMs: async () =>
        (await system.send('SystemInfo.getProcessInfo')).processInfo.reduce(
          (sum, { cpuTime }) => sum + 1000 * cpuTime,
          0,
        ),
      slowCpu: (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate }),
      heapMb: () =>
        devtools
          .send('HeapProfiler.collectGarbage')
          .then(async () => (await metric('JSHeapUsedSize')) / 1e6),
    });
  } finally {
    await browser.close();
    site.close();
  }
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Waits for the prover to finish, so that its messages are not counted. */
export const settled = (page: Page) =>
  page
    .locator('.goal-list, .setback')
    .or(page.getByText(/Par \d|Impossible|No route found/))
    .waitFor({ timeout: 300_000 });

export async function busyDuring({ busyMs }: Probe, action: () => Promise<unknown>) {
  const [before, began] = [await busyMs(), performance.now()];
  await action();
  const ms = (await busyMs()) - before;
  return { ms, perSecond: (1000 * ms) / (performance.now() - began) };
}

const KEYS = [
  'ArrowLeft',
  'ArrowUp',
  'ArrowRight',
  'ArrowUp',
  'ArrowLeft',
  'ArrowDown',
  'ArrowRight',
  'ArrowUp',
];

export async function steer(page: Page, seconds: number) {
  for (let press = 0; press < seconds * 2.5; press++) {
    await page.keyboard.press(KEYS[press % KEYS.length]);
    await page.waitForTimeout(400);
  }
}
