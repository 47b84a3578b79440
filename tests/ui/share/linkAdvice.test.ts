import { expect, test } from 'vitest';
import { adviceOn } from '../../../src/ui/share/linkAdvice';

test.each([
  ['https://example.org/', 40, []],
  ['http://127.0.0.1:8765/', 40, ['local']],
  ['http://localhost/', 1200, ['local', 'tooLongForQr']],
  ['https://example.org/', 2500, ['tooLongForChat']],
])('%s with a code of %i', (site, length, advice) => {
  expect(adviceOn(`${site}#m=${'1'.repeat(length)}`)).toEqual(advice);
});
