import { expect, test } from 'vitest';
import { importText } from '../../../src/game/import/importText';

test.each([
  ['2.1', ['ghost-order']],
  ['G.3', ['ghost-order']],
  ['G.1', []],
  ['..2', []],
])('the starts %s give the notices %j', (row, codes) => {
  const { notices } = importText(`Level 24\n%%%%%%\n%P${row}%\n%%%%%%`);
  expect(notices.map(({ code }) => code)).toEqual(codes);
});
