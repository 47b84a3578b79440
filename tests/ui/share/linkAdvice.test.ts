import { expect, test } from 'vitest';
import { adviceOn } from '../../../src/ui/share/linkAdvice';

test.each([
  ['https://example.org/', 40, []],
  ['http://127.0.0.1:8765/', 40, ['this computer only']],
  ['http://localhost/', 1200, ['this computer only', 'too long for a QR code']],
  ['https://example.org/', 2500, ['too long for many chat apps']],
])('%s with a code of %i', (site, length, phrases) => {
  expect(adviceOn(`${site}#m=${'1'.repeat(length)}`)).toEqual(
    phrases.map((phrase) => expect.stringContaining(phrase)),
  );
});
