import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Tile } from '../../src/game/level/tiles';
import { blankGrid, draftOf } from '../../src/game/level/draft';
import { codeFragment } from '../../src/game/link/link';
import { expect, inPhase, test } from './support';

test('the packed package serves the site and checks mazes', async ({ page }) => {
  const cwd = mkdtempSync(join(tmpdir(), 'mazemunch-install-'));
  const npm = (...args) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  npm('init', '--yes');
  const tarball = npm('pack', '--ignore-scripts', '--silent', resolve('.'))
    .trim()
    .split('\n')
    .at(-1);
  npm('install', '--offline', tarball);
  const bin = join(cwd, 'node_modules/.bin/mazemunch');
  expect(execFileSync(bin, ['check', '-'], { cwd, input: '#P.G#', encoding: 'utf8' })).toContain(
    'ok (5 x 1',
  );
  const server = spawn(bin, ['--port', '0'], { cwd });
  try {
    const [printed] = await once(server.stdout, 'data');
    await page.goto(/http\S+/.exec(String(printed))[0]);
    await inPhase(page, 'ready');
  } finally {
    server.kill();
    rmSync(cwd, { recursive: true });
  }
});

const capped = (args, input) =>
  spawnSync(process.execPath, ['--max-old-space-size=256', 'dist/cli/mazemunch.js', ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });

const rows = (count, row) => `${row}\n`.repeat(count);
const LARGEST = `P${'.'.repeat(255)}\n${rows(254, '.'.repeat(256))}.${'G'.repeat(255)}\n`;
const TINY = codeFragment({
  kind: 'maze',
  draft: draftOf({ ...blankGrid(2, 1), cells: Uint8Array.of(Tile.player, Tile.pellet) }),
});

const LIMITS = {
  cells: [[['check', '-'], LARGEST], [['check', '-'], rows(1000, '.'.repeat(1000))], '256 x 256'],
  ghosts: [
    [['link', '-'], LARGEST],
    [['link', '-'], rows(256, 'G'.repeat(256))],
    'the limit is 255',
  ],
  text: [[['check', '-'], 'P.'.padEnd(2 ** 20, '\n')], [['check', '-'], '#'.repeat(5e7)], '1 MB'],
  name: [
    [['link', '-'], `name: ${'n'.repeat(100)}\nP.`],
    [['link', '-'], `name: ${'n'.repeat(1e6)}\nP.`],
    '100 characters',
  ],
  replay: [
    [['replay', TINY, '--moves-file=-', '--json'], '-'.repeat(200_000)],
    [['replay', TINY, '--moves-file=-'], '-'.repeat(2e6)],
    '200,000 steps',
  ],
  pack: [
    [['link', '--pack=All', ...Array(100).fill(TINY)]],
    [['link', '--pack=All', ...Array(5000).fill(TINY)]],
    '100 mazes',
  ],
};

for (const [limit, [within, past, named]] of Object.entries(LIMITS)) {
  test(`the limit on ${limit} holds in a 256 MB heap`, () => {
    expect(capped(within[0], within[1]).status).toBe(0);
    const { stdout, stderr, status } = capped(past[0], past[1]);
    expect([1, 2]).toContain(status);
    expect(stdout + stderr).toContain(named);
  });
}

test('the prover stays within a 256 MB heap on the largest maze, and on one that it cannot decide', () => {
  const endless = [
    'ghostStepMs: 20',
    '#########',
    '# D   #E_',
    '# ### #__',
    '#.    ###',
    '##### ###',
    '#P    ###',
  ].join('\n');
  for (const maze of [LARGEST, endless])
    expect(capped(['solve', '-', '--json', '--budget=8000'], maze).stdout).toContain('"verdict"');
});
