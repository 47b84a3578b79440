import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdsRuns, readCode } from '../../../src/game/link/code';
import { cleanNickname } from '../../../src/game/link/nickname';
import { writeCode } from '../../../src/game/link/writeCode';
import { anyLevel, anyMoves, draft } from '../../support/mazes';
import { challenge, HALL } from '../../support/results';
import pinned from '../../fixtures/links-v1-friends.json';
import released from '../../fixtures/links-v1.json';

// People have these stored. If this fails, mend the code, never the fixture.
test.each(pinned)('$code means what it always has', ({ code, texts, ends, ...rest }) => {
  const drafts = texts.map((text) => draft(text));
  const runs = rest.results?.runs.map((run) => run ?? undefined);
  const shared = runs
    ? { ...rest, drafts, results: { ...rest.results, runs } }
    : { ...rest, draft: drafts[0] };
  const read = readCode(code);
  expect(read.shared).toEqual(shared);
  expect((read.ends ?? [read.end]).map((end) => end ?? null)).toEqual(ends);
  expect(writeCode(shared)).toBe(code);
  expect(holdsRuns(code)).toBe(true);
});

test('of the released links, only challenges hold runs', () => {
  for (const { code, kind } of released) expect(holdsRuns(code)).toBe(kind === 'run');
  expect(holdsRuns('nonsense')).toBe(false);
});

test.each(['', '  ', '\u200b\u202e', '\u3164', '\u0301'])(
  'the name %j leaves a challenge its nameless code',
  (name) => {
    expect(challenge(name)).toBe(`#m=${writeCode({ kind: 'run', draft: HALL, moves: 'R--' })}`);
  },
);

test.each([
  ['Amy\r\n\tLee', 'Amy Lee'],
  ['\u001b[2JBo', '[2JBo'],
  ['a\u202eb\u200fc', 'a bc'],
  ['明'.repeat(200), '明'.repeat(24)],
  ['👩‍🚀 <b>', '👩‍🚀 <b>'],
])('the name %j arrives as %j', (typed, name) => {
  expect(readCode(challenge(typed).slice(3)).shared.name).toBe(name);
});

test('any results come back exactly', () => {
  const anyRun = fc.option(fc.record({ moves: anyMoves, extraLives: fc.nat(9) }), {
    nil: undefined,
  });
  const anyMazes = fc.array(fc.tuple(anyLevel, anyRun), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 40 }), anyMazes, (name, mazes) => {
      const runs = mazes.map(([, run]) => run);
      const pack = { kind: 'pack', name: '', drafts: mazes.map(([level]) => level) };
      const { shared } = readCode(writeCode({ ...pack, results: { name, runs } }));
      expect(shared.results).toEqual({ name: cleanNickname(name), runs });
    }),
    { seed: 14, numRuns: 30 },
  );
});
