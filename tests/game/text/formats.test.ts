import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draftsOf, WORLDS } from '../../../src/game/campaign/campaign';
import { generate } from '../../../src/game/generator/generate';
import { DEFAULT_RECIPE } from '../../../src/game/generator/recipe';
import { importText } from '../../../src/game/import/importText';
import { countTiles } from '../../../src/game/level/draft';
import { needsTunnels } from '../../../src/game/level/needsTunnels';
import { TILES } from '../../../src/game/level/tiles';
import { FORMATS } from '../../../src/game/text/formats';
import { finish } from '../../../src/game/work';
import { en } from '../../../src/messages/en/index';
import { anyLevel, draft } from '../../support/mazes';

function write(format, maze) {
  const { text, losses } = FORMATS[format].write(maze);
  return { text, losses: losses.map((loss) => en.losses.phrases[loss.code](loss)) };
}

const linesOf = (text) => text.slice(0, -1).split('\n');
const placesOf = (rows, wanted) =>
  rows.flatMap((row, y) => row.split('').flatMap((char, x) => (wanted.test(char) ? [[x, y]] : [])));

/** Each program's rules, stated apart from the writers. Gives the rows that it would play. */
const LOADERS = {
  lay(text) {
    const rows = linesOf(text).map((row) => row.trim());
    expect(rows.join('\n')).toMatch(/^%+(\n%[%.oPG ]*%)+\n%+$/);
    return rows.map((row) => row.replaceAll('%', '#'));
  },
  plain(text) {
    expect(text).toMatch(/^([#.PG ]+\n)+$/);
    return linesOf(text);
  },
  gridpp(text) {
    expect(text).toMatch(/^([#.PG]{1,64}\n){1,64}$/);
    return linesOf(text);
  },
  digits(text) {
    const [height, width, ...tiles] = text.trim().split(/\s+/).map(Number);
    expect(Math.max(height, width)).toBeLessThanOrEqual(64);
    expect(tiles).toHaveLength(height * width);
    const chars = tiles.map((tile) => '.#PG'[tile]).join('');
    expect(chars).toHaveLength(tiles.length);
    return chars.match(new RegExp(`.{${width}}`, 'g'));
  },
};

function stepsFrom(rows, [x, y], wraps) {
  const wrap = (at, size) => (wraps ? (at + size) % size : at);
  return [-1, 1]
    .flatMap((step) => [
      [wrap(x + step, rows[0].length), y],
      [x, wrap(y + step, rows.length)],
    ])
    .filter(([toX, toY]) => (rows[toY]?.[toX] ?? '#') !== '#');
}

/** Checks that an export loads, plays and reads back, and gives how many pellets are cut off. */
function checkExport(format, maze) {
  const { text, losses } = write(format, maze);
  const said = losses.join(', ');
  const rows = LOADERS[format](text);
  expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  expect(placesOf(rows, /P/)).toHaveLength(1);

  const ghosts = placesOf(rows, /G/);
  const { pellets, powerPellets, ghosts: drawnGhosts } = countTiles(maze);
  expect(ghosts.length + Number(/(\d+) ghosts? shut in with/.exec(said)?.[1] ?? 0)).toBe(
    drawnGhosts,
  );
  const mustMove = format === 'lay' ? ghosts : [];
  expect(mustMove.filter((ghost) => stepsFrom(rows, ghost).length === 0)).toEqual([]);

  const reached = new Map(placesOf(rows, /P/).map((place) => [String(place), place]));
  for (const place of reached.values())
    for (const next of stepsFrom(rows, place, format === 'plain')) reached.set(String(next), next);
  const food = placesOf(rows, /[.o]/);
  expect(food.length).toBeGreaterThanOrEqual(pellets + powerPellets);
  const cutOff = food.filter((place) => !reached.has(String(place))).length;
  const counts = Array.from(said.matchAll(/(\d+) pellets? out of reach/g), ([, count]) => +count);
  expect(counts.reduce((sum, count) => sum + count, 0)).toBe(cutOff);
  expect(said.includes('no plain pellet')).toBe(placesOf(rows, /\./).length === 0);

  const again = write(format, importText(text).shared.draft).text;
  expect(again === text).toBe(!said.includes('a margin of bare floor'));
  return cutOff;
}

const GENERATED = Array.from({ length: 40 }, (_, seed) => {
  const [width, height] = [17 + ((seed * 7) % 24), 17 + ((seed * 5) % 16)];
  const recipe = { width, height, seed, ghosts: 2, house: seed % 2 > 0, tunnels: seed % 5 > 0 };
  return finish(generate({ ...DEFAULT_RECIPE, ...recipe })).draft;
});

describe.each(Object.keys(LOADERS))('%s', (format) => {
  test('loads every campaign maze and many generated ones, winnable unless they need tunnels', () => {
    const mazes = [...draftsOf(WORLDS[0]), ...GENERATED];
    for (const maze of mazes)
      expect(checkExport(format, maze) > 0).toBe(format !== 'plain' && needsTunnels(maze));
  });

  test('loads any playable maze, and counts the pellets that it cuts off', () => {
    fc.assert(
      fc.property(anyLevel, (maze) => {
        expect(checkExport(format, maze)).toBeLessThan(maze.cells.length);
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  test('says that a maze with no player will not play', () => {
    expect(write(format, draft('#.G#')).losses[0]).toContain('exactly one player');
  });
});

test('a .lay file reads back as the same maze', () => {
  const maze = draft('######', '#P.*G#', '######');
  const { text, losses } = write('lay', maze);
  expect({ text, losses }).toEqual({ text: '%%%%%%\n%P.oG%\n%%%%%%\n', losses: [] });
  expect(importText(text).shared.draft).toEqual(maze);
});

test('a .lay file is walled in on its open sides, and says what that cuts off', () => {
  const maze = draft('tunnels: on', '######', 'P.#.G_', '######', '#G####', '######');
  expect(write('lay', maze)).toEqual({
    text: '%%%%%%%%\n%P.%.G %\n%%%%%%%%\n%% %%%%%\n%%%%%%%%\n',
    losses: [
      'the rules',
      'tunnels (closed; 1 pellet out of reach, so it cannot be won; 1 ghost shut in)',
      'open edges (a wall is added, making 8 x 5)',
      '1 ghost shut in with no move (left out)',
    ],
  });
});

test('Grid++ gets pellets for floor, and wall where they would be out of reach', () => {
  const maze = draft('P -G# #', '#*#####');
  const losses = [
    'bare floor (written as pellets or wall)',
    'doors (written as pellets)',
    'power pellets (written as pellets)',
  ];
  expect(write('gridpp', maze)).toEqual({ text: 'P..G###\n#.#####\n', losses });
  expect(write('digits', maze)).toEqual({
    text: '2 7\n2 0 0 3 1 1 1\n1 0 1 1 1 1 1\n',
    losses,
  });
});

test.each([
  ['gridpp', 'P'.padEnd(64, '.'), 'P'.padEnd(65, '.'), 'more than 64 x 64'],
  ['digits', `P${'\n.'.repeat(63)}`, `P${'\n.'.repeat(64)}`, 'more than 64 x 64'],
  ['lay', 'P'.padEnd(254, '.'), 'P'.padEnd(255, '.'), 'too big for Mazemunch'],
  ['lay', 'P.*', 'P**', 'no plain pellet'],
])('%s names its limit (%#)', (format, within, past, words) => {
  expect(write(format, draft(within)).losses.join()).not.toContain(words);
  expect(write(format, draft(past)).losses.join()).toContain(words);
});

test('a JPacman board names everything that it drops', () => {
  expect(write('plain', draft('name: N', 'author: A', 'lives: 2', '_P*-B'))).toEqual({
    text: ' P. G\n',
    losses: [
      'the name',
      'the author',
      'the rules',
      'power pellets (written as pellets)',
      'doors (written as floor)',
      'fixed ghost behaviours (written as plain ghosts)',
      'closed edges (facing openings become tunnels)',
      'a margin of bare floor (Mazemunch trims it on reading; add a border)',
    ],
  });
});

test.each(Object.keys(LOADERS))('%s changes no tile without saying so', (format) => {
  const read = (maze) => importText(write(format, maze).text).shared.draft;
  for (const { char, name } of TILES.filter((tile) => tile.name !== 'player')) {
    const maze = draft('rules: classic', '######', `#P.${char}.#`, '######');
    const named = FORMATS[format].write(maze).losses.some(({ code }) => code === 'tiles');
    expect([name, named]).toEqual([name, read(maze).cells[9] !== maze.cells[9]]);
  }
});

test('an export names each gadget, the colour and the notes', () => {
  const maze = draft(
    'colour: red',
    'note: N',
    'winNote: W',
    'rules: classic',
    '#P.1>K@!=+~/$WZU1#',
  );
  expect(write('plain', maze).losses).toEqual([
    'the colour',
    'the note',
    'the win note',
    ...[
      'portals',
      'arrows',
      'keys',
      'locks',
      'switches',
      'gates',
      'ice',
      'cracked floor',
      'treats',
      'the way out',
    ].map((kind) => `${kind} (written as floor)`),
    'sleepers (written as plain ghosts)',
    'patrollers (written as plain ghosts)',
  ]);
});

test.each(Object.keys(LOADERS))('%s says what only a portal led to', (format) => {
  const said = (row) =>
    write(format, draft('rules: classic', '#########', row, '#########')).losses.join();
  expect(said('#P1#1..G#')).toContain(
    'the ways through portals (closed; 2 pellets out of reach, so it cannot be won; 1 ghost shut in)',
  );
  expect(said('#P1.1..G#')).not.toContain('the ways through');
});

test('a maze with only a way out cannot be won elsewhere, unless its floor becomes pellets', () => {
  const maze = draft('rules: puzzle', '#####', '#P W#', '#####');
  const unwinnable = Object.keys(LOADERS).filter((format) =>
    write(format, maze).losses.join().includes('cannot be won there'),
  );
  expect(unwinnable).toEqual(['lay', 'plain']);
});
