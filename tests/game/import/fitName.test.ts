import { expect, test } from 'vitest';
import { fitName } from '../../../src/game/import/fitName';

test('a name is cut by characters, cleaned, and leaves the room that is asked for', () => {
  expect(fitName(`a${'👻'.repeat(200)}`)).toBe(`a${'👻'.repeat(99)}`);
  expect(fitName(`\n${'a'.repeat(94)} bcdef`, 5)).toBe('a'.repeat(94));
});
