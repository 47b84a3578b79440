import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

// Chromium then restyles every button and paragraph of the editor whenever any element comes or goes.
test('no :has() is asked of an element that holds a whole screen', () => {
  const sheets = globSync('src/**/*.css');
  const asksOfAll = (sheet) =>
    /(^|\s)(html|:root|body|#root|\.screen):has\(/.test(readFileSync(sheet, 'utf8'));
  expect(sheets.length).toBeGreaterThan(0);
  expect(sheets.filter(asksOfAll)).toEqual([]);
});
