import { expect, test } from 'vitest';
import { gadgetKeyOf, wrap } from '../../../src/cli/screen/words';
import { level } from '../../support/mazes';

test("the key never parts a gadget's character from its name", () => {
  const key = gadgetKeyOf(level('rules: puzzle', '#PK@/.#'));
  expect(wrap(key, 18)).toEqual(['K key, ◘ lock,', '░ cracked floor']);
});
