import fc from 'fast-check';
import { gzipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { findGrids, searchText } from '../../../src/game/import/findGrids';
import { importText } from '../../../src/game/import/importText';
import { guessLegend, readWithGuess } from '../../../src/game/import/legend';
import { surveyGrid } from '../../../src/game/import/survey';

const ROWS = ['XXXXXXXXX', 'X@..X..oX', 'X.X...X.X', ' .X.M.X. ', 'X.......X', 'XXXXXXXXX'];
const OTHER = ['XXXXXXX', 'Xo...@X', 'X.XXX.X', 'X..M..X', 'XXXXXXX'];
const WORDS = { X: 'wall', '.': 'dot', o: 'pill', '@': 'hero', M: 'ghost', ' ': 'none' };
const NUMBERS = { X: 1, '.': 2, o: 3, '@': 4, M: 5, ' ': 0 };
const EMOJI = { X: '🟦', '.': '▫️', o: '❤️', '@': '👩🏽‍🚀', M: '🇹🇼', ' ': '⬛' };
const PAIRS = { X: '[]', '.': '. ', o: '()', '@': '@@', M: ' M', ' ': '  ' };

const lines = (...parts) => parts.flat().join('\n');
const spelt = (table, rows = ROWS) => rows.map((row) => Array.from(row, (char) => table[char]));
const joined = (rows, mark) => rows.map((row) => Array.from(row).join(mark));
const json = (value) => JSON.stringify(value, undefined, 1);
const placed = spelt(WORDS).flatMap((row, y) => row.map((kind, x) => ({ x, y, kind })));

/** Numbers the symbols in order of appearance, so that grids in any alphabet can be compared. */
function pattern(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const full = rows.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? ' '));
  const order = [...new Set(full.flat())];
  return full.map((row) => row.map((symbol) => order.indexOf(symbol)).join(' '));
}
const patternsIn = (text) => importText(text).grids?.map(({ survey }) => pattern(survey.rows));

const GIDS = spelt(NUMBERS).flat();
const bytesOf = (gids) => new Uint8Array(Uint32Array.from(gids).buffer);
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const tmx = (inside, size = 'width="9" height="6"') =>
  `<?xml version="1.0"?>\n<map ${size} tilewidth="8" tileheight="8">\n${inside}\n</map>`;
const layer = (data, attributes = 'encoding="csv"', name = 'a') =>
  `<layer name="${name}" width="9" height="6"><data ${attributes}>\n${String(data)}\n</data></layer>`;
const packed = (kind, bytes) => layer(base64(bytes), `encoding="base64" compression="${kind}"`);
const tmj = (layers, more = {}) =>
  json({ width: 9, height: 6, tilewidth: 8, tileheight: 8, layers, ...more });
const tiles = (data, more = {}) => ({ type: 'tilelayer', width: 9, height: 6, data, ...more });
const only = (...kept) => GIDS.map((gid) => (kept.includes(gid) ? gid : 0));

const FORMS = {
  'plain lines': lines(ROWS),
  'a title and a score as wide as the rows': lines('Old Town', '1UP   370', ROWS, 'LIVES 3'),
  'comments of any length': lines(`// ${'the first of many, '.repeat(20)}`, ROWS, '; the end'),
  'lines like settings': lines('level: 4', 'speed: 2', ROWS),
  'double spacing': ROWS.join('\n\n'),
  'a fence on the last row': `${lines('!load ```', ROWS)}\`\`\``,
  'cells two wide': lines(joined(spelt(PAIRS), '')),
  'spaced characters with blank cells': lines(joined(ROWS, ' ')),
  'one long line': ROWS.join(''),
  'CSV with blank cells': lines(joined(ROWS, ',')).replaceAll(' ', ''),
  'TSV with blank cells': lines(joined(ROWS, '\t')).replaceAll(' ', ''),
  'quoted words and semicolons': lines(spelt(WORDS).map((row) => `"${row.join('";"')}";`)),
  'a sheet with a title and spare columns': lines(
    'Old Town,,,,,,,,,,',
    joined(ROWS, ',').map((row) => `${row},,`),
  ),
  'a numbered data frame': lines(
    ',0,1,2,3,4,5,6,7,8',
    joined(spelt(NUMBERS), ',').map((row, y) => `${y},${row}`),
  ),
  emoji: lines('Try mine 🙂', joined(spelt(EMOJI), '')),
  'spaced emoji, some without a selector': lines(joined(spelt(EMOJI), ' ')).replace('\ufe0f', ''),
  'JSON numbers': json(spelt(NUMBERS)),
  'JSON words': JSON.stringify({ grid: spelt(WORDS) }),
  'JSON words in two widths': json(spelt(WORDS)).replace('dot', 'ｄｏｔ'),
  'JSON rows': json({ game: { layout: ROWS } }),
  'JSON text': json({ map: lines(ROWS) }),
  'JSON in a fence': lines('```json', json(ROWS), '```'),
  'JSON objects with no place': json(
    spelt(WORDS).map((row, y) => row.map((kind, x) => ({ id: `${x}-${y}`, kind, seen: false }))),
  ),
  'JSON objects in any order': json(placed.filter(({ kind }) => kind !== 'none').reverse()),
  'JSON objects by column': json(Array.from(ROWS[0], (_, x) => placed.filter((at) => at.x === x))),
  'flat JSON numbers': json({ cols: 9, cells: GIDS }),
  'flat JSON words': json({ width: 9, height: 6, cells: spelt(WORDS).flat() }),
  'JSON with starts beside the grid': json({
    maze: ROWS.map((row) => row.replace(/[@M]/, '.')),
    player: { x: 1, y: 1 },
    ghosts: [{ row: 3, col: 4 }],
  }),
  'Tiled CSV with flips': tmx(layer(GIDS.map((gid, at) => gid && gid + (at % 16) * 2 ** 28))),
  'Tiled XML': tmx(layer(GIDS.map((gid) => `<tile${gid ? ` gid="${gid}"` : ''}/>`).join(''), '')),
  'Tiled base64': tmx(layer(base64(bytesOf(GIDS)), 'encoding="base64"')),
  'Tiled gzip': tmx(packed('gzip', gzipSync(bytesOf(GIDS), { mtime: 0 }))),
  'Tiled zlib': tmx(packed('zlib', zlibSync(bytesOf(GIDS)))),
  'Tiled layers, a group and objects': tmx(
    `${layer(GIDS.map(() => 9))}<group>${layer(only(2, 3))}</group>
    ${layer(
      only(1).map((gid, at) => gid && 20 + at),
      'encoding="csv"',
      'Walls',
    )}
    <objectgroup><object name="Start" x="12" y="12"><point/></object>
    <object type="Ghost" gid="7" x="32" y="32" width="8" height="8"/>
    <object name="Zone" x="0" y="0" width="72" height="48"/></objectgroup>`,
  ),
  'Tiled JSON with a hidden layer': tmj([
    tiles(GIDS),
    tiles(GIDS.toReversed(), { visible: false }),
  ]),
  'Tiled chunks': tmj(
    [
      tiles(undefined, {
        chunks: [
          { x: -4, y: 0, width: 9, height: 3, data: GIDS.slice(27) },
          { x: -4, y: -3, width: 9, height: 3, data: base64(bytesOf(GIDS.slice(0, 27))) },
        ],
      }),
    ],
    { infinite: true, width: 1000 },
  ),
};

test.each(Object.entries(FORMS))('the grid is found in %s', (_, text) => {
  expect(patternsIn(text)).toEqual([pattern(ROWS)]);
  expect(patternsIn(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual([pattern(ROWS)]);
});

describe('walls between cells become cells', () => {
  const WALLS = ['#######', '#S  # #', '### # #', '#     #', '#######'];
  test.each([
    [['+--+--+--+', '|S    |  |', '+--+  +  +', '|        |', '+--+--+--+']],
    [['┌───────┬───┐', '│ S     │   │', '├───╴   ╵   │', '│           │', '└───────────┘']],
    [
      [
        '+--+--+--+',
        '|S    |  |',
        '|     |  |',
        '+--+  +  +',
        '|        |',
        '|        |',
        '+--+--+--+',
      ],
    ],
  ])('%j', (art) => {
    const [{ survey }] = importText(lines('Score 10', art)).grids;
    expect(survey.rows.map((row) => row.join('').replace(/[^ S]/g, '#'))).toEqual(WALLS);
  });

  test('underscores', () => {
    const [{ survey }] = importText(lines(' _ _ _', '|_  | |', '|_ _ _|')).grids;
    expect(joined(survey.rows, '')).toEqual(WALLS.map((row) => row.replace('S', ' ')));
  });

  test('but a frame round a room is left alone', () => {
    const room = ['+-------+', '|@..|..o|', '|...|...|', '|.M.....|', '+-------+'];
    expect(patternsIn(lines(room))).toEqual([pattern(room)]);
  });
});

test.each([
  ['titled lines', lines('# Town', ROWS, '', '', '# Yard', OTHER), ['Town', 'Yard']],
  ['lines with no gap', lines('Level 1:', ROWS, 'Level 2:', OTHER), ['Level 1', 'Level 2']],
  ['stacked lines', lines(ROWS, OTHER), [undefined, undefined]],
  ['CSV', lines(joined(ROWS, ','), '', joined(OTHER, ',')), [undefined, undefined]],
  ['keys', json({ a: { town: { map: ROWS }, yard: spelt(NUMBERS, OTHER) } }), ['town', 'yard']],
  ['a list', json({ stage: [ROWS, OTHER] }), ['stage 1', 'stage 2']],
  [
    'named objects',
    json([ROWS, OTHER].map((rows, at) => ({ name: `N${at}`, rows }))),
    ['N0', 'N1'],
  ],
])('every maze is offered from %s', (_, text, names) => {
  expect(patternsIn(text)).toEqual([pattern(ROWS), pattern(OTHER)]);
  expect(findGrids(text).map(({ name }) => name)).toEqual(names);
});

test('two mazes in level text are not run together, but one with a gap is whole', () => {
  const maze = ['#######', '#P...G#', '#.###.#', '#.....#', '#######'];
  expect(patternsIn(lines(maze, '', maze))).toEqual([pattern(maze), pattern(maze)]);
  expect(importText(lines(maze.slice(0, 2), '', maze.slice(2))).shared.draft.height).toBe(5);
});

test('short rows in the middle do not cut a maze in two', () => {
  const rows = [...ROWS.slice(0, 3), '   NN', ...ROWS.slice(3)];
  expect(patternsIn(lines(rows))).toEqual([pattern(rows)]);
});

test('a slip in a setting of level text is still told', () => {
  const read = importText(lines('name: A', 'livs: 3', '#####', '#P.G#', '#...#', '#####'));
  expect(read).toMatchObject({ problem: { code: 'unknown-setting' } });
  expect(read.grids).toBeUndefined();
});

test('a setting above a grid is not its name', () => {
  expect(findGrids(lines('sep=,', joined(ROWS, ',')))[0].name).toBeUndefined();
});

test('a tile goes by its class in the tileset', () => {
  const tilesets = [{ firstgid: 1, tiles: [{ id: 0, type: 'Brick' }] }];
  const [{ survey }] = findGrids(tmj([tiles(GIDS)], { tilesets }));
  expect(survey.rows[1].slice(0, 3)).toEqual(['Brick', '4', '2']);
});

test.each([
  json({ name: 'thing', versions: ['1.0.0', '1.0.1', '1.0.2', '1.1.0'], size: [3, 4, 5] }),
  json(Array.from({ length: 30 }, (_, at) => ({ id: at, day: `2024-01-${10 + at}`, done: true }))),
  json({ line: Array.from({ length: 9 }, (_, at) => [at + 0.5, 0.5, 0.5]) }),
  json(['The first of the lines', 'and then a second one', 'which a third follows.']),
  json(Array.from({ length: 100 }, (_, at) => ({ status: at % 7 ? 'done' : 'open' }))),
  'name,age,town\nAnn,31,Leeds\nBob,45,Hull\nCai,28,York',
  '| Key   | Does            |\n| ----- | --------------- |\n| Space | will stop a run |\n| Enter | begins it anew |',
  'So good 😀😀😀😀 see you\nat the park 🌳🌳🌳🌳 at nine\nbring cake 🍰🍰🍰🍰',
  `${'['.repeat(50_000)}${']'.repeat(50_000)}`,
])('what is no maze stays so (%#)', (text) => {
  expect(importText(text).problem.code).toBe('not-a-maze');
});

const wide = spelt(NUMBERS).map((row) => Array(30).fill(row).flat());
const farChunk = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });
test.each([
  ['too-many-grids', `${lines(ROWS)}\n\n`.repeat(101)],
  ['too-big', json(wide)],
  ['too-big', lines(joined(wide, ','))],
  ['too-big', tmx(layer(GIDS), 'width="90000" height="90000"')],
  ['too-big', tmj([tiles(undefined, { chunks: [farChunk(0), farChunk(2e9)] })])],
  ['bad-tiled-map', tmj([tiles([1], { width: 1e6, height: 1e6 })])],
  ['bad-tiled-map', tmx(packed('zlib', zlibSync(new Uint8Array(2e7))))],
  ['bad-tiled-map', tmx(packed('zstd', bytesOf(GIDS)))],
  ['bad-tiled-map', tmx(layer(GIDS.slice(1)))],
  ['bad-tiled-map', tmx(layer(GIDS)).slice(0, -20)],
  ['bad-tiled-map', tmj([tiles(GIDS)], { orientation: 'hexagonal' })],
])('%s is the refusal (%#)', (code, text) => {
  expect(importText(text).problem.code).toBe(code);
});

test.each([
  ['bad-tiled-map', tmj([tiles('not base64!')])],
  ['too-big', tmj([tiles(GIDS)], { width: 900 })],
])('a map that is %s keeps its place among whole ones, with its reason', (code, broken) => {
  const whole = tmj([tiles(GIDS)]);
  const reads = findGrids(`[${broken},${whole},${whole}]`).map(({ survey }) =>
    readWithGuess(survey, guessLegend(survey)),
  );
  expect(reads.map(({ problem }) => problem?.code)).toEqual([code, undefined, undefined]);
});

test('a few bytes cannot claim a great many cells', () => {
  const empty = { width: 256, height: 256, layers: [{ type: 'tilelayer' }] };
  expect(findGrids(JSON.stringify(Array.from({ length: 500 }, () => empty))).length).toBeLessThan(
    11,
  );
  const ragged = lines(' _ _', '|_'.repeat(20_000), '|_|\n'.repeat(20_000));
  const cells = findGrids(ragged).flatMap(({ survey }) => survey.rows.flat());
  expect(cells.length).toBeLessThan(4 * ragged.length);
});

test('no damage to any form makes a reader throw, or give lines that are not its grid', () => {
  const samples = [...Object.values(FORMS), '+--+--+\n|  |  |\n+  +--+\n|     |\n+--+--+'];
  const scrap = fc.oneof(
    fc.constantFrom(
      '',
      '\n',
      '\n\n',
      ' ',
      ',',
      '"',
      '-',
      '1e9',
      '.5',
      'null',
      '[]',
      '{}',
      '\u200d',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), scrap), { maxLength: 4 });
  const damaged = fc.tuple(fc.constantFrom(...samples), edits).map(([sample, all]) =>
    all.reduce((text, [place, cut, put]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + put + text.slice(at + cut);
    }, sample),
  );
  const noise = fc.string({
    unit: fc.constantFrom(...Array.from('#. \n\n,+-|_1🟦─│')),
    size: 'medium',
  });
  fc.assert(
    fc.property(fc.oneof(damaged, damaged, noise, fc.json()), (text) => {
      for (const { survey, lines: from } of searchText(text).grids) {
        expect(survey.rows.length).toBeGreaterThan(0);
        expect(survey.symbols.every(({ symbol }) => typeof symbol === 'string' && symbol)).toBe(
          true,
        );
        expect(from ? surveyGrid(from, from.suggestedTrim) : survey).toEqual(survey);
      }
    }),
    { seed: 15, numRuns: 1500 },
  );
});
