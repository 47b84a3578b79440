import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { format } from 'node:util';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { build } from 'vite';

test.describe.configure({ mode: 'default' });

let cwd, tarball;
const write = (name, text) => writeFileSync(join(cwd, name), text);
const tool = (name) => resolve('node_modules/.bin', name);

function run(program, ...args) {
  const env = { ...process.env, FORCE_COLOR: '0' };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  return stdout.trim();
}

test.beforeAll(() => {
  cwd = mkdtempSync(join(tmpdir(), 'mazemunch-import-'));
  // Packed from a copy with no scripts, so that no npm rebuilds dist under the other tests.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of manifest.files) cpSync(path, join(cwd, 'copy', path), { recursive: true });
  write('copy/package.json', JSON.stringify({ ...manifest, scripts: {} }));
  write('package.json', '{ "type": "module" }');
  tarball = run('npm', 'pack', '--silent', './copy');
  run('npm', 'install', '--offline', tarball);
});
test.afterAll(() => rmSync(cwd, { recursive: true }));

test('publint and attw find nothing wrong with the tarball', () => {
  expect(run(tool('publint'), 'run', tarball, '--strict', '--level', 'warning')).toContain(
    'All good',
  );
  expect(run(tool('attw'), tarball, '--profile', 'esm-only', '--no-definitely-typed')).toContain(
    'bundler',
  );
});

const EXAMPLES = ['README.md', 'docs/api.md'].flatMap((page) =>
  readFileSync(page, 'utf8').match(/(?<=```js\n).*?(?=```)/gs),
);
const promisedBy = (example) => example.match(/(?<=console\.log.*; \/\/ ).*/g).join('\n');

test('each example in the manual prints in Node what it says it does', () => {
  for (const example of EXAMPLES) {
    write('example.js', example);
    expect(run(process.execPath, 'example.js')).toBe(promisedBy(example));
  }
});

test('a bundle for the browser runs with nothing of Node or the page', async () => {
  for (const example of EXAMPLES) {
    write('page.js', example);
    const [{ output }] = await build({
      root: cwd,
      configFile: false,
      logLevel: 'silent',
      build: {
        write: false,
        minify: false,
        lib: { entry: 'page.js', formats: ['iife'], name: 'page', fileName: 'page' },
      },
    });
    const lines = [];
    const console = { log: (...values) => lines.push(format(...values)) };
    runInNewContext(output[0].code, { console, performance, URL, TextDecoder, TextEncoder });
    expect(lines.join('\n')).toBe(promisedBy(example));
  }
});

test('a bundle leaves out the parts that it does not use', async () => {
  const bundled = async (name) => {
    write('part.js', `import { ${name} } from 'mazemunch'; console.log(${name});`);
    const [{ output }] = await build({
      root: cwd,
      configFile: false,
      logLevel: 'silent',
      build: {
        write: false,
        lib: { entry: 'part.js', formats: ['iife'], name: 'part', fileName: 'part' },
      },
    });
    return output[0].code;
  };
  const [xmlReader, prover] = ['Root element is missing', 'The route does not win'];
  const [reading, solving] = [await bundled('readMaze'), await bundled('solve')];
  expect([reading.includes(xmlReader), reading.includes(prover)]).toEqual([true, false]);
  expect([solving.includes(xmlReader), solving.includes(prover)]).toEqual([false, true]);
  expect((await bundled('startGame')).length).toBeLessThan(reading.length / 4);
});

test('the library reads a saved page, as the commands do', () => {
  write('maze.txt', '#P..#');
  write('maze.html', run('node_modules/.bin/mazemunch', 'show', 'maze.txt', '--format=html'));
  write(
    'saved.js',
    `import { readFileSync } from 'node:fs'; import { readMaze } from 'mazemunch';
    console.log(readMaze(readFileSync('maze.html', 'utf8')).width);`,
  );
  expect(run(process.execPath, 'saved.js')).toBe('5');
});

const TYPED = `
import { generate, MazeError, playGame, readMaze, solve, startGame } from 'mazemunch';
import type { GhostFunction, Maze, Problem } from 'mazemunch';

const maze: Maze = readMaze('#P.#');
const ghost: GhostFunction = (_view, _index, ways) => ways[0];
export const score: number = playGame(maze, { ghost, player: (view) => view.player.ways[0] }).score;
const solution = solve(maze);
export const route: string = solution.verdict === 'beatable' ? solution.moves : '';
export const problemsOf = (error: MazeError): readonly Problem[] => error.problems;
// @ts-expect-error There may be no route.
solution.moves.length;
// @ts-expect-error Text is no maze.
solve('#P.#');
// @ts-expect-error That is no move.
startGame(maze).step('up');
// @ts-expect-error A view is read-only.
startGame(maze).view().ghosts[0].x = 1;
// @ts-expect-error There is no such gadget.
generate({ gadgets: ['laser'] });
`;

test('tsc accepts right uses and refuses wrong ones, with no types of Node or the page', () => {
  write('typed.ts', TYPED);
  for (const module of ['nodenext', 'preserve'])
    expect(
      run(tool('tsc'), 'typed.ts', '--noEmit', '--strict', '--lib', 'es2020', '--module', module),
    ).toBe('');
});
