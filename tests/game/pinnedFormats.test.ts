import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { traceReplay } from '../../src/game/engine/replay';
import { fingerprint } from '../../src/game/level/fingerprint';
import { readCode } from '../../src/game/link/code';
import { writeCode } from '../../src/game/link/writeCode';
import { draft, level } from '../support/mazes';
import gadgetLinks from '../fixtures/links-v1-gadgets.json';
import links from '../fixtures/links-v1.json';
import gadgetReplays from '../fixtures/replays-v1-gadgets.json';
import replays from '../fixtures/replays-v1.json';

// People have these stored. If one of these tests fails, mend the code, never the fixture.

test.each([...links, ...gadgetLinks])(
  'the $kind link $code means what it always has',
  ({ code, texts, ...rest }) => {
    const drafts = texts.map((text) => draft(text));
    const shared = rest.kind === 'pack' ? { ...rest, drafts } : { ...rest, draft: drafts[0] };
    expect(readCode(code).shared).toEqual(shared);
    expect(writeCode(shared)).toBe(code);
  },
);

test.each([...replays, ...gadgetReplays])(
  'replay %# plays as it always has',
  ({ text, moves, ...expected }) => {
    const { steps, ...end } = traceReplay(level(text), moves);
    const stepsSha256 = createHash('sha256').update(JSON.stringify(steps)).digest('hex');
    expect({ ...end, stepsSha256, fingerprint: fingerprint(level(text)) }).toEqual(expected);
  },
);
