import { expect, test } from 'vitest';
import { languageFor } from '../../src/messages/languages';

test.each([
  ...['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh', 'zh-CN', 'ZH-tw', 'yue-HK'].map((tag) => [
    [tag],
    'zh-Hant',
  ]),
  [['zh-TW', 'en-US'], 'zh-Hant'],
  [['en-US', 'zh-TW'], 'en'],
  [['ja', 'zh-TW', 'en'], 'zh-Hant'],
  [['fr'], 'en'],
  [['zha'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', (preferred, language) => {
  expect(languageFor(preferred)).toBe(language);
});
