import { expect, test } from 'vitest';
import { mendedAddress } from '../../../src/ui/link/mendedAddress';

const SITE = 'https://example.org/mazes/';

test.each([
  ['%23m=2230AzzP', '#m=2230AzzP'],
  ['index.html%23m%3D2230AzzP?fbclid=1', 'index.html#m=2230AzzP'],
  ['?from=mail%23m=2230AzzP', '#m=2230AzzP'],
  ['?embed%23text=P.', '?embed#text=P.'],
])('%s leads to %s', (arrived, meant) => {
  expect(mendedAddress(new URL(SITE + arrived))).toBe(SITE + meant);
});

test('an ordinary query is left alone', () => {
  expect(mendedAddress(new URL(`${SITE}?embed&utm_medium=2024spring`))).toBeUndefined();
});
