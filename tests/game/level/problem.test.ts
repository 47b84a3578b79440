import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { problems } from '../../../src/messages/en/problems';

test('the docs list the code of every problem', () => {
  const [, table] = readFileSync('docs/level-text.md', 'utf8').split(/^## Problems$/m);
  expect(Object.keys(problems).filter((code) => !table.includes(`\`${code}\``))).toEqual([]);
});
