import { expect, test } from 'vitest';
import { cli } from '../support/cli';

const suggest = (want, maze) => cli(['suggest', '-', '--want', want], maze);
const puzzle = (...rows) => ['name: Mine', 'rules: puzzle', '', ...rows, ''].join('\n');

test('suggest prints the mended maze, and says apart what changed', async () => {
  expect(await suggest('beatable', puzzle('#####', '#P#.#', '#####'))).toEqual({
    status: 0,
    out: puzzle('#####', '#P .#', '#####'),
    err: 'standard input: Remove the wall at row 2, column 3.\n',
  });
});

test('a maze that is beatable already comes back as it is', async () => {
  const maze = puzzle('####', '#P.#', '####');
  expect(await suggest('beatable', maze)).toEqual({
    status: 0,
    out: maze,
    err: 'standard input: It is beatable already, so nothing has changed.\n',
  });
});

test.each([
  ['easier', puzzle('####', '#P.#', '####'), 'No change was found that is clearly easier.'],
  ['harder', puzzle('######', '#P U.#', '######'), 'Try --want beatable first.'],
  ['beatable', puzzle('####', '#..#', '####'), 'error: '],
  ['harder', '', 'error: '],
])('with nothing %s to offer it exits 1 and says why', async (want, maze, why) => {
  expect(await suggest(want, maze)).toEqual({
    status: 1,
    out: '',
    err: expect.stringContaining(why),
  });
});

test('a finished sketch can be solved', async () => {
  const { status, out } = await suggest('finished', `${'_'.repeat(15)}\n`.repeat(13));
  expect(status).toBe(0);
  expect((await cli(['solve', '-', '--budget', '0'], out)).status).toBe(0);
});

test.each([[['-']], [['-', '--want', 'nicer']], [['--want', 'harder']]])(
  'suggest %j is wrong usage',
  async (args) => {
    expect(await cli(['suggest', ...args], '')).toMatchObject({ status: 2, out: '' });
  },
);
