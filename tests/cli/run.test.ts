import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli';

const MAZE = '######\n#P..*#\n######\n';
const folder = mkdtempSync(join(tmpdir(), 'mazemunch-'));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const onMaze = (args, input = MAZE, colour = false) => cli(args, input, colour);

const objects = ({ out }) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('check draws the maze and points at the problem', async () => {
  expect(await onMaze(['check', '-'], '#######\n#G.P#.#\n#######')).toEqual({
    status: 1,
    err: '',
    out: `standard input: cannot be played (7 x 3, 2 pellets, 1 ghost)
╭───┬─╮
│∩.●│.│  ← unreachable-pellets (column 6)
╰───┴─╯
error: The player cannot reach 1 pellet (at row 2, column 6).
`,
  });
  expect((await onMaze(['check', '-'], MAZE, true)).out).toContain('\u001b[34m╭');
});

test('check --json gives a line for each maze, in order', async () => {
  const utf16 = file('wide.txt', Buffer.from(`\ufeff${MAZE}`, 'utf16le'));
  const result = await onMaze([
    'check',
    '--json',
    utf16,
    join(folder, 'missing'),
    file('huge', '#'.repeat(3e6)),
  ]);
  expect(result.status).toBe(1);
  expect(objects(result)).toMatchObject([
    {
      ok: true,
      width: 6,
      height: 3,
      walls: 14,
      pellets: 2,
      powerPellets: 1,
      ghosts: 0,
      players: 1,
    },
    { ok: false, problems: [{ message: 'Cannot read this file: no such file or directory.' }] },
    { ok: false, problems: [{ code: 'too-long' }] },
  ]);
});

test('a file name cannot steer the terminal', async () => {
  expect((await onMaze(['check', file('a\u001b[2Jb', MAZE)])).out).not.toContain('\u001b');
});

test('show reads what link prints, packs included', async () => {
  const { out } = await onMaze(['link', '-', '--base', 'https://example.org/games/']);
  expect(out).toMatch(/^https:\/\/example\.org\/games\/#m=\w+\n$/);
  expect((await onMaze(['show', out.trim()])).out).toBe(MAZE);
  const pack = await onMaze(['link', '--pack', 'Two', out.trim(), out.trim()]);
  expect(objects(await onMaze(['check', '--json', pack.out.trim()]))).toHaveLength(2);
});

test('show --format says what is lost', async () => {
  expect(await onMaze(['show', '-', '--format', 'plain'])).toEqual({
    status: 0,
    out: '######\n#P...#\n######\n',
    err: 'standard input: notice: This format cannot hold power pellets (written as pellets).\n',
  });
});

test.each([
  ['gridpp', '######\n#P...#\n######\n'],
  ['digits', '3 6\n1 1 1 1 1 1\n1 2 0 0 0 1\n1 1 1 1 1 1\n'],
])('show writes %s', async (format, out) => {
  expect(await onMaze(['show', '-', '--format', format])).toMatchObject({ status: 0, out });
});

test('a foreign grid is refused with a legend to try, and read with one', async () => {
  const foreign = 'v2\nWWWWWW\nWPoouW\nWWWWWW\n';
  const { err, status } = await onMaze(['show', '-'], foreign);
  expect(status).toBe(1);
  expect(err).toMatch(/Unknown symbols: "W", "o", "u"\..*--legend='W=#,.*' --skip-top=1/);
  expect(
    (await onMaze(['show', '-', '--legend', 'W=#,o=.,u=*', '--skip-top=1'], foreign)).out,
  ).toBe(MAZE);
  expect((await onMaze(['show', '-', '--legend', 'W=#', '--skip-top=1'], foreign)).err).toContain(
    'leaves out "o" and "u"',
  );
});

test('a folder is refused with what to type instead', async () => {
  expect((await onMaze(['check', folder])).out).toContain('Name the files in it');
});

test.each([
  ['absolute', folder],
  ['relative', relative('.', folder)],
])('an %s pattern that the shell left alone gives its files in order', async (_, base) => {
  mkdirSync(join(folder, 'old (2) [a]'), { recursive: true });
  for (const name of ['b.lay', 'a.lay', 'c.txt']) file(`old (2) [a]/${name}`, MAZE);
  const sources = async (pattern) =>
    objects(await onMaze(['check', '--json', `${base}/${pattern}`])).map(({ source }) => source);
  const expected = ['a.lay', 'b.lay'].map((name) => `${base}/old (2) [a]/${name}`);
  for (const pattern of ['old (2) [a]/*.lay', '*/?.lay', '**/*.lay'])
    expect(await sources(pattern)).toEqual(expected);
  expect(await onMaze(['check', `${base}/*.none`])).toMatchObject({
    status: 1,
    out: expect.stringContaining('No file matches this pattern.'),
  });
});

test('a file wins over the link that its name looks like', async () => {
  const link = (await onMaze(['link', '-'], '#P.#')).out.trim();
  expect((await onMaze(['show', file(link.slice(link.indexOf('#')), MAZE)])).out).toBe(MAZE);
});

test('a legend does not stop a link from opening', async () => {
  const link = (await onMaze(['link', '-'])).out;
  const message = `${link}${'WWWWWWWWWWWW\n'.repeat(6)}`;
  const withCodeOnly = message.split('#m=')[1];
  for (const text of [link, message, withCodeOnly])
    for (const source of [text, '-'])
      expect((await onMaze(['show', source, '--legend', 'W=#'], text)).out).toBe(MAZE);
});

test('replay gives the trace', async () => {
  expect(objects(await onMaze(['replay', '-', '--moves=-R--', '--json']))).toEqual([
    {
      steps: [
        [1, 1],
        [2, 1],
        [3, 1],
        [4, 1],
      ],
      status: 'won',
      timeMs: 390,
      pelletsLeft: 0,
      score: 70,
    },
  ]);
});

test('solve gives each verdict', async () => {
  const result = await onMaze(['solve', '--json', '--budget=0', '-', file('trap', '#P G.#')]);
  expect(result.status).toBe(1);
  expect(objects(result)).toMatchObject([
    { verdict: 'beatable', moves: 'RRR', timeMs: 260, verdictMs: expect.any(Number) },
    { verdict: 'impossible', moves: null },
  ]);
});

test('generate gives the same playable maze for a seed', async () => {
  const args = ['generate', '--seed=5', '--width=15', '--height=12', '--ghosts=2'];
  const { out } = await onMaze(args);
  expect((await onMaze(args)).out).toBe(out);
  expect(objects(await onMaze(['check', '-', '--json'], out))).toMatchObject([
    { ok: true, width: 15, ghosts: 2 },
  ]);
});

test.each([
  [['chek', '-']],
  [['check']],
  [['check', '-', '--fast']],
  [['show', '-', '-']],
  [['show', '-', '--format', 'pdf']],
  [['show', '-', '--legend', 'W=?']],
  [['replay', '-']],
  [['replay', '-', '--moves=X']],
  [['link', '-', '--base', 'nowhere']],
  [['solve', '-', '--budget', 'soon']],
  [['generate', '--width=3']],
  [['--port', '99999']],
])('%j is wrong usage', async (args) => {
  expect(await onMaze(args)).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining('--help'),
  });
});

const PUZZLE = 'colour: green\nrules: puzzle\n\n##########\n#PK1#1@~W#\n##########\n';

test('check draws gadgets, says what they are, and colours the walls', async () => {
  expect((await onMaze(['check', '-'], PUZZLE)).out)
    .toBe(`standard input: ok (10 x 3, 0 pellets, 0 ghosts, green, by turns)
╭───┬────╮
│●K1│1◘≈⌂│
╰───┴────╯
1 portal, K key, ◘ lock, ≈ ice, ⌂ way out
`);
  expect((await onMaze(['check', '-'], PUZZLE, true)).out).toContain('\u001b[32m╭');
  const { out } = await onMaze(['check', '-'], 'rules: classic\n#P. ZU#', true);
  expect(out).toContain('\u001b[35mz\u001b[39m\u001b[91mΠ');
});

test('by turns, solve and replay count steps', async () => {
  const link = (await onMaze(['link', '-'], PUZZLE)).out.trim();
  expect((await onMaze(['show', link])).out).toBe(PUZZLE);
  expect((await onMaze(['solve', link])).out).toMatch(
    /^link: beatable in 5 steps, proved shortest\nRRRR[R-]\n$/,
  );
  expect((await onMaze(['solve', '-'], 'rules: puzzle\n#P A W#')).out).toMatch(/within \d steps/);
  expect((await onMaze(['replay', link, '--moves=R-RRR-'])).out).toBe(
    'won after 6 steps: score 0, 0 pellets left\n',
  );
  expect((await onMaze(['replay', '-', '--moves=---'], `timeLimitMs: 150\n${PUZZLE}`)).out).toMatch(
    /^lost after 2 steps \(out of time\)/,
  );
  expect((await onMaze(['replay', '-', '--moves=---'], 'rules: puzzle\nWPA')).out).toMatch(
    /^lost after 1 step:/,
  );
});

test('solve --json always says whether the route is shortest', async () => {
  expect(
    objects(await onMaze(['solve', '--json', '-', file('trap', '#P G.#')], PUZZLE)),
  ).toMatchObject([
    { shortest: true, timeMs: 600 },
    { shortest: false, timeMs: null },
  ]);
});

test('a legend can name gadgets', async () => {
  const { out } = await onMaze(
    ['show', '-', '--legend', 'X=#,i=~,e=W,g==,s=!'],
    'XXXXXXX\nXPisgeX\nXXXXXXX',
  );
  expect(out).toBe('rules: classic\n\n#######\n#P~!=W#\n#######\n');
});

test('generate makes a maze by turns, and says that it has no difficulty', async () => {
  const { out, err } = await onMaze([
    'generate',
    '--rules=puzzle',
    '--seed=5',
    '--width=11',
    '--height=9',
    '--ghosts=1',
    '--difficulty=hard',
  ]);
  expect(err).toContain('changes nothing');
  expect((await onMaze(['solve', '-', '--budget=0'], out)).out).toMatch(/beatable in \d+ steps/);
});
