import type { Page } from '@playwright/test';
import type { Draft } from '../src/game/level/draft';
import { PRESETS } from '../src/game/level/rules';
import { busyDuring, button, withPage, type Probe } from './browser';
import { gadgetMaze, madeMaze, SIZES } from './madeMazes';
import { elapsed, figure } from './report';

/** Long enough for the frame after an event to be painted. */
const FRAME_MS = 25;
/** Long enough for the save to end, and for the first verdict to be shown. */
const AFTERMATH_MS = 300;
const ROWS = [2, 4, 6, 8, 20, 22, 24, 26];
const STROKE_CELLS = 24;

interface Trial {
  readonly name: string;
  readonly draft: Draft;
  /** Walls soon leave problems to list. Pellets open corridors, so each stroke restarts the prover. */
  readonly brush: 'Wall' | 'Pellet';
  readonly most: { move?: number; release?: number };
}

function trials(): Trial[] {
  const [arcade, large, largest] = SIZES.map(([width, height, ghosts]) =>
    madeMaze(width, height, ghosts),
  );
  const gadgets = gadgetMaze(PRESETS.arcade, 0);
  const most = { move: 4, release: 6 };
  return [
    { name: '28x31', draft: arcade, brush: 'Wall', most },
    { name: '28x31, gadgets', draft: gadgets, brush: 'Wall', most },
    { name: '28x31, gadgets, proving', draft: gadgets, brush: 'Pellet', most },
    { name: '88x98', draft: large, brush: 'Wall', most: {} },
    { name: '256x256', draft: largest, brush: 'Wall', most: { move: 16 } },
  ];
}

const MOUSE = {
  hover: { type: 'mouseMoved' },
  press: { type: 'mousePressed', button: 'left', buttons: 1, clickCount: 1 },
  drag: { type: 'mouseMoved', button: 'left', buttons: 1 },
  release: { type: 'mouseReleased', button: 'left', buttons: 0, clickCount: 1 },
} as const;

/** Playwright's own mouse runs two scripts and a timer in the page for each move of a drag. */
async function mouseOver(page: Page, { width, height }: Draft) {
  const devtools = await page.context().newCDPSession(page);
  const box = (await page.getByRole('application').boundingBox())!;
  return (action: keyof typeof MOUSE, x: number, y: number) =>
    devtools.send('Input.dispatchMouseEvent', {
      ...MOUSE[action],
      x: box.x + ((x + 0.5) * box.width) / width,
      y: box.y + ((y + 0.5) * box.height) / height,
    });
}

/** Main-thread time for one move, one release, and what follows a release. */
async function drawStrokes(probe: Probe, draft: Draft) {
  const { page } = probe;
  const mouse = await mouseOver(page, draft);
  const frame = () => page.waitForTimeout(FRAME_MS);
  const meanOf = async (action: () => Promise<unknown>) =>
    (await busyDuring(probe, action)).ms / ROWS.length;
  const cost = { move: 0, release: 0, aftermath: 0 };
  for (const row of ROWS) {
    await mouse('hover', 1, row);
    await mouse('press', 1, row);
    cost.move += await meanOf(async () => {
      for (let x = 2; x < 2 + STROKE_CELLS; x++) await mouse('drag', x, row).then(frame);
    });
    cost.release += await meanOf(() => mouse('release', 1 + STROKE_CELLS, row).then(frame));
    cost.aftermath += await meanOf(() => page.waitForTimeout(AFTERMATH_MS));
  }
  // A stroke that missed the maze would cost nothing.
  await page.getByRole('button', { name: 'Undo', disabled: false }).waitFor();
  return { ...cost, move: cost.move / STROKE_CELLS };
}

async function share(page: Page) {
  await button(page, 'Share').click();
  await page.getByRole('button', { name: 'Copy', exact: true, disabled: false }).waitFor();
}

export async function editing() {
  for (const { name, draft, brush, most } of trials()) {
    await withPage(async (probe) => {
      const { page } = probe;
      await probe.openMaze(draft);
      await button(page, 'Edit').click();
      await page.getByRole('radio', { name: brush, exact: true }).click();
      const { move, release, aftermath } = await drawStrokes(probe, draft);
      figure(`${name}: pointer move to validated frame`, move, 'ms', { most: most.move });
      figure('  release: undo step, save, panels', release, 'ms', { most: most.release });
      figure(`  the ${AFTERMATH_MS} ms after that`, aftermath, 'ms');
      for (const _ of ROWS) await page.keyboard.press('Control+z');
      figure('  Share to a link', await elapsed(() => share(page)), 'ms');
    });
  }
}
