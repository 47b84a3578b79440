import { expect, test } from 'vitest';
import { cli } from '../support/cli';

test('a generated puzzle is solved in the steps that were asked for', async () => {
  const { out } = await cli('generate --gadgets lock,Portal --depth 14 --seed 3');
  expect(out).toMatch(/K/);
  expect(JSON.parse((await cli('solve - --json', out)).out).moves).toHaveLength(14);
});

test('each style gives another chase', async () => {
  const outs = [];
  for (const style of ['', ' --style arcade', ' --style rings', ' --style rooms'])
    outs.push((await cli(`generate --seed 3 --gadgets way-out${style}`)).out);
  expect(outs.map((out) => outs.indexOf(out))).toEqual([0, 0, 2, 3]);
});

test.each([
  ['--gadgets key,laser', 'no gadget "laser"', 2],
  ['--depth 2', 'from 8 to 80', 2],
  ['--depth many', 'from 8 to 80', 2],
  ['--depth 20 --rules arcade', 'can only be puzzle', 2],
  ['--depth 20 --style rings', '--style is for chases', 2],
  ['--depth 20 --width 4', 'from 5 to 256', 2],
  ['--depth 80 --width 5 --height 5 --gadgets treat', 'Make it 11 × 11', 1],
  ['--depth 8 --gadgets key,switch,ice,portal', 'at least 11 steps', 1],
])('generate %s is refused', async (options, words, status) => {
  expect(await cli(`generate ${options}`)).toEqual({
    out: '',
    err: expect.stringContaining(words),
    status,
  });
});
