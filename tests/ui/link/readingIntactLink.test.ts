import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeFragment } from '../../../src/game/link/link';
import { finish } from '../../../src/game/work';
import { readingAnyLink } from '../../../src/ui/link/readingAnyLink';
import { intactCodeIn, readingIntactLink } from '../../../src/ui/link/readingIntactLink';
import { draft } from '../../support/mazes';

const LINK = codeFragment({ kind: 'maze', draft: draft('#P..G#') });

test('whatever follows an intact link, it opens as the reader of any link would open it', () => {
  const tail = fc.oneof(fc.string(), fc.constantFrom('watch', 'utm=x#text=P.', 'm=1abcdefgh'));
  fc.assert(
    fc.property(fc.constantFrom('&', '?'), tail, (mark, rest) => {
      const arrived = LINK + mark + rest;
      expect(intactCodeIn(arrived)).toBe(LINK.slice(3));
      expect(finish(readingIntactLink(arrived))).toEqual(finish(readingAnyLink(arrived)));
    }),
    { seed: 1 },
  );
});

test.each([
  LINK.slice(0, -1),
  `${LINK}x`,
  `${LINK}).`,
  LINK.replace('=', '%3D'),
  '#m=',
  '#library',
])('%s is left to that reader', (arrived) => expect(intactCodeIn(arrived)).toBe(''));
