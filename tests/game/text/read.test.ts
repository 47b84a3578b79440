import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../src/game/import/decode';
import { PRESETS } from '../../../src/game/level/rules';
import { readLevelText } from '../../../src/game/text/read';
import { draft } from '../../support/mazes';
import { worded } from '../../support/words';

const ROWS = ['#######', '#P. *G#', '#######'];
const CLEAN = ROWS.join('\n');
const problemOf = (...lines) => worded(readLevelText(lines.join('\n')).problem);

const CARELESS = {
  'Windows line endings': ROWS.join('\r\n'),
  'old Mac line endings': ROWS.join('\r'),
  'lower case': CLEAN.toLowerCase(),
  'full-width characters': CLEAN.replace(/[!-~]/g, (char) =>
    String.fromCharCode(char.charCodeAt(0) + 0xfee0),
  ),
  'no-break spaces': CLEAN.replace(' ', '\u00a0'),
  'double spacing': ROWS.join('\n\n'),
  'blank margins': `\n  \n${ROWS.join('   \n')}\t\n\n`,
  'an indent': ROWS.map((row) => `\t  ${row}`).join('\n'),
  'a Markdown fence': `\`\`\`text\n${CLEAN}\n\`\`\``,
  'underscores for floor': CLEAN.replace(' ', '_'),
  'UTF-16': decodeText(Buffer.from(`\ufeff${CLEAN}`, 'utf16le')),
  'big-endian UTF-16': decodeText(Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()),
  'a byte-order mark': decodeText(Buffer.from(`\ufeff${CLEAN}`)),
};

test.each(Object.entries(CARELESS))('%s gives the clean maze', (_, text) => {
  expect(readLevelText(text)).toEqual({ ok: true, draft: draft(CLEAN), notices: [] });
});

describe('a first line', () => {
  test.each([
    ['My first maze', 'My first maze'],
    ['Cage', 'Cage'],
    ['CAGE', 'CAGE'],
    ['Dead-Cage', 'Dead-Cage'],
    ['# Deep cave', 'Deep cave'],
    ['Level 2: the pit', 'Level 2: the pit'],
    ['Maze #3', 'Maze #3'],
    ['迷路', '迷路'],
  ])('%s is a title', (line, name) => {
    expect(draft(line, CLEAN)).toEqual({ ...draft(CLEAN), name });
  });

  test('in tile letters is a title above an open edge too', () => {
    expect(draft('cage', '#P. #')).toMatchObject({ name: 'cage', height: 1 });
  });

  test('of actors is a row', () => {
    expect(draft('PG', 'GP')).toMatchObject({ name: '', height: 2 });
    expect(draft('G G G', '#####', '#P..#')).toMatchObject({ name: '', height: 3 });
    expect(draft('P G', '...')).toMatchObject({ name: '', height: 2 });
  });

  test('with a slip in it is reported', () => {
    expect(problemOf('P.xG', '....').cells).toEqual([[2, 0]]);
    expect(problemOf('###x###', '#P...G#').message).toBe(
      'Unknown character "x" at row 1, column 4.',
    );
  });

  test('that reads like an unknown setting is never taken in silence', () => {
    expect(readLevelText(`hint: go left\n${CLEAN}`)).toMatchObject({
      draft: { name: 'hint: go left' },
      notices: [{ code: 'title-assumed', line: 1, word: 'hint', isName: true }],
    });
    expect(readLevelText(`timeLimit: 9\nname: Cave\n${CLEAN}`)).toMatchObject({
      draft: { name: 'Cave' },
      notices: [{ code: 'title-assumed', line: 1, word: 'timeLimit', isName: false }],
    });
    expect(readLevelText(`Level: one\n${CLEAN}`).notices).toEqual([]);
  });

  test('that is nearly a setting is reported', () => {
    expect(problemOf('live: 3', CLEAN).message).toMatch(/^Line 1: "live" is not a setting/);
  });
});

test('headers set the name, author and rules, in any order and case', () => {
  expect(
    draft('Lives: 5', 'name: A: B', 'author: Me', 'RULES: Arcade', 'tunnels: no', '', CLEAN),
  ).toMatchObject({
    name: 'A: B',
    author: 'Me',
    rules: { ...PRESETS.arcade, lives: 5, tunnels: false },
  });
});

test.each([
  ['lives: 0', 'Line 1: "lives" must be a whole number from 1 to 9.'],
  ['ghostStepMs: 1.5', 'Line 1: "ghostStepMs" must be a whole number from 20 to 5000.'],
  ['turning: sharp', 'Line 1: "turning" must be buffered or direct.'],
  ['rules: modern', 'Line 1: "rules" must be classic, arcade, terminal or puzzle.'],
  ['lives: 2\nlives: 3', 'Line 2: "lives" is given twice, with different values.'],
])('%s is refused by name', (header, message) => {
  expect(problemOf(header, CLEAN).message).toBe(message);
});

test('a name cannot steer a terminal', () => {
  expect(draft('name: a\u001b[31m\u202eb', CLEAN).name).toBe('a [31m b');
  expect(problemOf('#P\u001b.#').message).toBe('Unknown character U+001B at row 1, column 3.');
});

test('a file in an old encoding is named as such', () => {
  const text = decodeText(Buffer.from('#P\u00a0.#', 'latin1'));
  expect(problemOf(text).message).toContain('save the file as UTF-8');
});

test('a short row is padded, with a notice', () => {
  const read = readLevelText('#####\n#P.\n#####');
  expect(read.draft).toEqual(draft('#####', '#P.__', '#####'));
  expect(worded(read.notices[0]).message).toBe('Row 2 was short, and padded with floor.');
});

test('one long row is named, and not all the others', () => {
  expect(readLevelText('###\n#P#\n#.##\n###').notices.map(worded)).toMatchObject([
    { message: expect.stringMatching(/^Row 3 is longer/), cells: [[3, 2]] },
  ]);
});

test('a row of spaces right across is floor', () => {
  expect(draft('P..', '   ', '...').height).toBe(3);
});

test('tunnels are assumed only when nothing is said and the maze needs them', () => {
  const split = '#####\nP.#..\n#####';
  expect(readLevelText(split)).toMatchObject({
    draft: { rules: { tunnels: true } },
    notices: [{ code: 'tunnels-assumed' }],
  });
  expect(draft('rules: classic', split).rules.tunnels).toBe(false);
  expect(draft('#####', 'P....', '#####').rules.tunnels).toBe(false);
});

test.each([
  ['too-big', '.'.repeat(256), '.'.repeat(257)],
  ['too-big', '.\n'.repeat(256), '.\n'.repeat(257)],
  ['too-many-ghosts', 'G'.repeat(255), 'G'.repeat(256)],
  ['name-too-long', `name: ${'😀'.repeat(100)}\nP`, `name: ${'x'.repeat(101)}\nP`],
  ['too-long', 'P'.padEnd(2 ** 20, '\n'), 'P'.padEnd(2 ** 20 + 1, '\n')],
])('the limit %s is exact (%#)', (code, within, past) => {
  expect(readLevelText(within).ok).toBe(true);
  expect(problemOf(past).code).toBe(code);
});

test('any text is read or refused with a sentence', () => {
  const pieces = fc.constantFrom(
    '#',
    '.',
    'P',
    'G',
    ' ',
    '\n',
    '\r',
    'name:',
    'lives: 3',
    '```',
    '\t',
    '\ud800',
    'é',
    '%',
  );
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: pieces, size: 'medium' }), fc.string({ unit: 'binary' })),
      (text) => {
        const read = readLevelText(text);
        expect(
          read.ok ? read.draft.cells.length > 0 : worded(read.problem).message.endsWith('.'),
        ).toBe(true);
      },
    ),
    { seed: 2, numRuns: 3000 },
  );
});
