import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { run } from '../../src/cli/run';
import { codeFragment } from '../../src/game/link/link';
import { draft } from '../support/mazes';

const SITE = 'https://example.org/';
const LINK = SITE + codeFragment({ kind: 'run', draft: draft('#P..#'), moves: 'R-' });

test.each([LINK, `${LINK}&fbclid=1`, `https://scan.example/?url=${encodeURIComponent(LINK)}&a=1`])(
  'link keeps the run of the challenge in %s',
  async (arrived) => {
    let printed = '';
    const print = (text) => (printed += text);
    await run(['link', arrived, '--base', SITE], {
      stdin: Readable.from([]),
      out: print,
      err: print,
    });
    expect(printed).toBe(`${LINK}\n`);
  },
);
