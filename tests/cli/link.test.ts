import { expect, test } from 'vitest';
import { codeFragment } from '../../src/game/link/link';
import { draft } from '../support/mazes';
import { cli } from '../support/cli';

const SITE = 'https://example.org/';
const LINK = SITE + codeFragment({ kind: 'run', draft: draft('#P..#'), moves: 'R-' });

test.each([LINK, `${LINK}&fbclid=1`, `https://scan.example/?url=${encodeURIComponent(LINK)}&a=1`])(
  'link keeps the run of the challenge in %s',
  async (arrived) => {
    expect(await cli(['link', arrived, '--base', SITE])).toMatchObject({
      out: `${LINK}\n`,
      err: '',
    });
  },
);
