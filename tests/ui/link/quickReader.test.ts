import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeFragment, textFragment } from '../../../src/game/link/link';
import { finish } from '../../../src/game/work';
import { quickReaderFor } from '../../../src/ui/link/quickReader';
import { readingAnyLink } from '../../../src/ui/link/readingAnyLink';
import { draft } from '../../support/mazes';

const LINK = codeFragment({ kind: 'maze', draft: draft('#P..G#') });
const TEXT_LINK = textFragment(draft('rules: puzzle\n#P.>.#'));

const tail = fc.oneof(fc.string(), fc.constantFrom('watch', 'utm=x#text=P.', 'm=1abcdefgh'));

test.each([
  ['an intact code', LINK, ['&', '?']],
  ['level text', TEXT_LINK, ['&', '?', '', ').', '%']],
])('whatever follows %s, it opens as the reader of any link would open it', (_, link, marks) =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...marks), tail, async (mark, rest) => {
      const arrived = link + mark + rest;
      const read = await quickReaderFor(arrived);
      expect(finish(read(arrived))).toEqual(finish(readingAnyLink(arrived)));
    }),
    { seed: 1 },
  ),
);

test.each([
  LINK.slice(0, -1),
  `${LINK}x`,
  `${LINK}).`,
  LINK.replace('=', '%3D'),
  TEXT_LINK.replace('=', '%3D'),
  '#m=',
  '#library',
])('%s is left to that reader', async (arrived) =>
  expect(await quickReaderFor(arrived)).toBeUndefined(),
);
