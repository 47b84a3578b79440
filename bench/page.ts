import { writeLevelText } from '../src/game/text/write';
import { button, withPage } from './browser';
import { madeMaze, SIZES } from './madeMazes';
import { elapsed, figure } from './report';
import { scriptsBeforePlay } from './scripts';

/** In the page, since Playwright looks for an element only twice a second after its first tries. */
const NOTE_READY = `new MutationObserver((_, observer) => {
  if (!document.querySelector('.stage')) return;
  window.readyAt = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true })`;

export async function loading() {
  await scriptsBeforePlay();
  for (const [width, height, ghosts] of SIZES) {
    await withPage(async ({ page, openMaze }) => {
      const level = madeMaze(width, height, ghosts);
      await page.addInitScript(NOTE_READY);
      await openMaze(level);
      const playable = await page.evaluate<number>('readyAt');
      figure(`${width}x${height} link to ready screen`, playable, 'ms');
    });
  }
  await withPage(async ({ page, open }) => {
    const mazes = Array.from({ length: 1000 }, (_, at) => {
      const name = `Maze ${at}`;
      return {
        format: 1,
        id: `m${at}`,
        name,
        text: writeLevelText({ ...madeMaze(28, 31, 4, undefined, at), name }),
        updatedAt: at,
        writer: 'bench',
        sequence: 1,
      };
    });
    const backup = JSON.stringify({
      kind: 'mazemunch-library',
      format: 1,
      mazes,
      packs: {},
      bests: {},
      progress: {},
    });
    await open('#library');
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Import').click();
    await (
      await chooser
    ).setFiles({ name: 'library.json', mimeType: 'application/json', buffer: Buffer.from(backup) });
    figure(
      'import a library of 1,000 mazes',
      await elapsed(() => page.getByText(/Added 1,?000/).waitFor()),
      'ms',
    );
    figure(
      'reload to a library of 1,000 mazes',
      await elapsed(() =>
        page.reload().then(() => page.getByRole('heading', { name: 'Maze 999' }).waitFor()),
      ),
      'ms',
    );
  });
}
