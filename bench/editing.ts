import { busyDuring, button, withPage } from './browser';
import { madeMaze, SIZES } from './madeMazes';
import { elapsed, figure } from './report';

/** Long enough for the frame after an event to be painted. */
const FRAME_MS = 25;

export async function editing() {
  for (const [at, [width, height, ghosts]] of SIZES.entries()) {
    await withPage(async (probe) => {
      const { page } = probe;
      const [size, most] = [`${width}x${height}`, [4, undefined, 16][at]];
      await probe.openMaze(madeMaze(width, height, ghosts));
      await button(page, 'Edit').click();
      const box = (await page.getByRole('application').boundingBox())!;
      const moveTo = (x: number, y: number) =>
        page.mouse.move(
          box.x + ((x + 0.5) * box.width) / width,
          box.y + ((y + 0.5) * box.height) / height,
        );
      const stroke = async (row: number) => {
        for (let x = 2; x < 26; x++) await moveTo(x, row).then(() => page.waitForTimeout(FRAME_MS));
      };
      const rows = [2, 4, 6, 8, 20, 22, 24, 26];
      let [moving, ending] = [0, 0];
      for (const row of rows) {
        await moveTo(1, row);
        await page.mouse.down();
        moving += (await busyDuring(probe, () => stroke(row))).ms;
        ending += (
          await busyDuring(probe, () => page.mouse.up().then(() => page.waitForTimeout(FRAME_MS)))
        ).ms;
      }
      figure(`${size} pointer move to painted, validated frame`, moving / rows.length / 24, 'ms', {
        most,
      });
      figure(`${size} end of a stroke: undo step, save, panels`, ending / rows.length, 'ms');
      for (const _ of rows) await page.keyboard.press('Control+z');
      const share = () =>
        button(page, 'Share')
          .click()
          .then(() => page.getByText(/\d characters/).waitFor());
      figure(`${size} Share to a link`, await elapsed(share), 'ms');
    });
  }
}
