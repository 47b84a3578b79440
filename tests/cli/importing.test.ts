import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLegend, writeLegend } from '../../src/cli/io/legendOption';
import { Tile } from '../../src/game/level/tiles';
import { codeFragment } from '../../src/game/link/link';
import playingV1 from '../fixtures/library-v1-playing.json';
import {
  arrayOf,
  HALL,
  pixelMapOf,
  respell,
  savedPageOf,
  TWO_ARRAYS,
  YARD,
} from '../support/foreign';
import { draft } from '../support/mazes';
import { cli } from '../support/cli';

const piped = (input, command, ...options) => cli([command, '-', ...options], input);

const textOf = (rows) => `${rows.join('\n')}\n`;
const spelt = (alphabet) => textOf(respell(HALL, alphabet).map((row) => row.join('')));
const flagsIn = (message) => [
  `--legend=${/--legend='(.*)'/.exec(message)[1]}`,
  ...(message.match(/--skip-\w+=\d+/g) ?? []),
];

test.each([
  ['letters under a header', `v2\n${spelt({ '#': 'W', '.': 'o', P: 'P' })}`],
  ['an array', arrayOf('hall', HALL)],
  ['words', JSON.stringify(respell(HALL, { '#': 'wall', '.': 'small dot', P: 'player' }))],
  ['a pixel map', pixelMapOf(HALL)],
])('the guess at %s is named, taken only when asked, and can be pasted back', async (_, input) => {
  const refused = await piped(input, 'show');
  expect(refused).toMatchObject({ status: 1, out: '' });
  const taken = await piped(input, 'show', '--legend', 'guess');
  expect(taken).toMatchObject({ status: 0, out: expect.stringContaining(HALL[2]) });
  expect(flagsIn(taken.err)).toEqual(flagsIn(refused.err));
  expect((await piped(input, 'show', ...flagsIn(taken.err))).out).toBe(taken.out);
});

test('every command says on standard error what it guessed, and only when it did', async () => {
  for (const command of ['check', 'link']) {
    const { err } = await piped(arrayOf('hall', HALL), command, '--legend=guess', '--json');
    expect(err).toContain("--legend='");
  }
  expect(await piped(textOf(HALL), 'show', '--legend=guess')).toEqual({
    status: 0,
    err: '',
    out: textOf(HALL),
  });
});

test.each([
  ['an array', 'const maze = [[1,1,1,1],[1,0,2,1],[1,3,0,1],[1,1,1,1]];', '1=#,0=.,2=P,3=G'],
  ['an array, by a guess', '{"maze": [[1,1,1,1],[1,0,2,1],[1,3,0,1],[1,1,1,1]]}', 'guess'],
  ['level text', '####\n#P.#\n####', 'guess'],
])('lines that cannot be skipped in %s are owned up to', async (_, input, legend) => {
  const show = (...options) => piped(input, 'show', `--legend=${legend}`, ...options);
  const [whole, skipping] = [await show(), await show('--skip-top=1')];
  expect(skipping.out).toBe(whole.out);
  expect(skipping.err).toContain('No lines were skipped');
  expect(whole.err).not.toContain('skipped');
});

test('a count of lines to skip overrules the guessed one', async () => {
  const input = spelt({ '#': 'W', '.': 'o', P: 'P' });
  const { out, err } = await piped(input, 'show', '--legend=guess', '--skip-bottom=1');
  expect(out.trim().split('\n')).toHaveLength(HALL.length - 1);
  expect(err).toContain('--skip-bottom=1');
  expect(err).not.toContain('No lines were skipped');
});

test.each([' =.,W=#,S=P', 'W=#, =.,S=P', 'W=#,S=P, =.', 'W=#, S=P,  =.'])(
  'a space is a pellet in "%s"',
  async (legend) => {
    const input = spelt({ '#': 'W', '.': ' ', P: 'S' });
    expect((await piped(input, 'show', `--legend=${legend}`)).out).toBe(textOf(HALL));
  },
);

test.each([
  ['W=#, o=., ', { W: Tile.wall, o: Tile.pellet }],
  [',=#,==.,-1= ', { ',': Tile.wall, '=': Tile.pellet, '-1': Tile.floor }],
  ['W=#, ==.', { W: Tile.wall, '=': Tile.pellet }],
  ['"=#,a=.,b=*', { '"': Tile.wall, a: Tile.pellet, b: Tile.power }],
  ['big dot=*,"a,b"=#', { 'big dot': Tile.power, 'a,b': Tile.wall }],
])('the legend %s', (typed, meanings) => {
  expect(Object.fromEntries(parseLegend(typed))).toEqual(meanings);
});

test.each(['W=##,o=.', 'W', 'W=#,,', 'wall=brick', 'guesss'])('%s is no legend', (typed) => {
  expect(() => parseLegend(typed)).toThrow(/SYMBOL=TILE/);
});

test('any legend is written so that it reads back, with nothing a terminal would obey', () => {
  const unit = fc.constantFrom(...Array.from(' ,="\\#.a1\'\n\u001b\u202e牆🧱'));
  const pair = fc.tuple(
    fc.string({ unit, minLength: 1, maxLength: 4 }),
    fc.constantFrom(Tile.wall, Tile.pellet, Tile.shutGate),
  );
  fc.assert(
    fc.property(fc.array(pair, { minLength: 1, maxLength: 6 }), (pairs) => {
      const written = writeLegend(new Map(pairs));
      expect(written).not.toMatch(/\p{C}/u);
      expect(parseLegend(written)).toEqual(new Map(pairs));
    }),
    { seed: 15, numRuns: 2000 },
  );
});

test('colours may be typed in capitals', async () => {
  const { out } = await piped(pixelMapOf(HALL), 'show', '--legend=#0000FF=#,#FFFFFF=.,#ffff00=P');
  expect(out).toBe(textOf(HALL));
});

test('a file of several mazes gives them all, by name', async () => {
  const { out } = await piped(TWO_ARRAYS, 'show', '--legend=7=#,5=.,9=P');
  expect(out).toBe(`name: hall\n\n${textOf(HALL)}\nname: yard\n\n${textOf(YARD)}`);
  const links = await piped(TWO_ARRAYS, 'link', '--legend=guess');
  expect(links.out.trim().split('\n')).toHaveLength(2);
  expect(links.err.match(/--legend='/g)).toHaveLength(1);
});

test('mazes in different alphabets get a guess each', async () => {
  const input = arrayOf('hall', HALL) + arrayOf('yard', YARD, { '#': 5, '.': 3, P: 2 });
  const { out, err } = await piped(input, 'show', '--legend=guess');
  expect(err).toMatch(/\(maze 1\) --legend='[^']*7=#.*\(maze 2\) --legend='[^']*5=#/);
  expect(out).toContain(YARD[2]);
});

test('a saved page gives its mazes, however large it is, and other large files are refused', async () => {
  const drafts = [HALL, YARD].map((rows) => draft(textOf(rows)));
  const page = savedPageOf(codeFragment({ kind: 'pack', name: 'Two', drafts }), 3e6);
  expect((await piped(page, 'show')).out).toBe(`${textOf(HALL)}\n${textOf(YARD)}`);
  expect((await piped('#'.repeat(3e6), 'check', '--json')).out).toContain('too-long');
});

const ROOM = ['WWWWWWW', 'WPoooGW', 'WoWWWoW', 'WoooooW', 'WWWWWWW'];
const inOurs = (rows) => textOf(rows).replaceAll('W', '#').replaceAll('o', '.');
const TYPED = '--legend=W=#,o=.';

test('a typed legend that plays the whole file keeps it as one maze', async () => {
  const rows = [...ROOM, 'WWWWWWW', 'W W W W', 'W  W  W', 'WWWWWWW'];
  expect((await piped(textOf(rows), 'show', TYPED)).out).toBe(inOurs(rows));
});

test('tildes as wide as the maze are a fence, unless the legend names them', async () => {
  const fenced = textOf(['~~~~~~~', ...ROOM, '~~~~~~~']);
  expect((await piped(fenced, 'show', TYPED)).out).toBe(inOurs(ROOM));
  expect((await piped(fenced, 'show', `${TYPED},~=#`)).out).toBe(
    inOurs(['WWWWWWW', ...ROOM, 'WWWWWWW']),
  );
});

test('a guess joins facing openings, and a typed legend that needs no help does not', async () => {
  const input = textOf(ROOM.with(3, 'ooooooo'));
  expect((await piped(input, 'show', '--legend=guess')).out).toContain('tunnels: on');
  expect((await piped(input, 'show', TYPED)).out).not.toContain('tunnels: on');
});

test.each([
  ['lines', (rows) => `${textOf(rows)}\n`],
  ['source', (rows) => `maze = ${JSON.stringify(rows)};\n`],
])('a maze that is too big is named, and spoils no other, in %s', async (_, write) => {
  const huge = ROOM.map((row) => row.repeat(40));
  for (const legend of [TYPED, '--legend=guess']) {
    const { out, err } = await piped(write(huge) + write(ROOM), 'show', legend);
    expect(err).toContain('maze 1: error: This maze is 280 x 5');
    expect(out).toContain(inOurs(ROOM));
  }
});

test('a small maze beside a large one is no scrap', async () => {
  const large = [ROOM[0], ...Array(20).fill(ROOM[2]), ROOM[0]].map((row) => row.repeat(4));
  const { out } = await piped(`${textOf(large)}\n${textOf(ROOM)}`, 'show', TYPED);
  expect(out).toContain(inOurs(ROOM));
});

test('source with more mazes than the limit is refused, not cut short', async () => {
  const input = `maze = ${JSON.stringify(ROOM)};\n`.repeat(101);
  expect((await piped(input, 'show', '--legend=guess')).err).toContain('holds 101 mazes');
});

test('a wide maze in source is not cut into a maze for each row', async () => {
  const wide = ROOM.map((row, y) => row + ROOM[y === 1 ? 3 : y].repeat(6));
  const { out } = await piped(`maze = ${JSON.stringify(wide)};`, 'show', TYPED);
  expect(out).toBe(`name: maze\n\n${inOurs(wide)}`);
});

test.each([[[]], [['--legend', 'guess']]])(
  'a library file is named as one, and no link in it is taken for its maze: %j',
  async (options) => {
    expect(await piped(JSON.stringify(playingV1.file), 'show', ...options)).toMatchObject({
      out: '',
      err: expect.stringContaining('This is a library file'),
      status: 1,
    });
  },
);
