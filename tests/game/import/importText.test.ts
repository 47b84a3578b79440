import { expect, test } from 'vitest';
import { importText } from '../../../src/game/import/importText';
import { guessLegend, readWithLegend } from '../../../src/game/import/legend';
import { surveyGrid } from '../../../src/game/import/survey';
import { writeCode } from '../../../src/game/link/writeCode';
import { draft } from '../../support/mazes';

const MAZE = draft('######', '#P..G#', '######');
const DIGIT_ROWS = ['1 1 1 1 1 1', '1 2 0 0 3 1', '1 1 1 1 1 1'];
const imported = (...lines) => importText(lines.join('\n'));
const CODE = writeCode({ kind: 'maze', draft: MAZE });

test.each([
  ['a .lay file with stray spaces', ['%%%%%% ', '  %P..1%', '%%%%%%']],
  ['a Grid++ digit map', ['3 6', ...DIGIT_ROWS]],
  ['a digit map with tabs', ['3\t6', '', ...DIGIT_ROWS.map((row) => row.replaceAll(' ', '\t'))]],
  ['a link in a sentence', [`Try https://example.org/m/#m=${CODE}! It is mine.`]],
  ['a bare code', [` ${CODE}.`, '']],
])('%s is read unaided', (_, lines) => {
  expect(imported(...lines).shared).toEqual({ kind: 'maze', draft: MAZE });
});

test('o is a power pellet in a .lay file, and a title is its name', () => {
  expect(imported('Tiny', '%%%%', '%Po%', '%%%%').shared.draft).toEqual(
    draft('name: Tiny', '####', '#P*#', '####'),
  );
});

test.each([
  ['a trailer', ['3 6', ...DIGIT_ROWS, '1 1']],
  ['the wrong size', ['6 3', ...DIGIT_ROWS]],
  ['several 2s', ['3 6', DIGIT_ROWS[0], '1 2 2 2 3 1', DIGIT_ROWS[0]]],
  ['no header', DIGIT_ROWS],
])('digits with %s are not taken for Grid++', (_, lines) => {
  expect(imported(...lines)).toMatchObject({
    ok: false,
    grids: [{ lines: { layout: 'separated' } }],
  });
});

test('a foreign grid is found between header and trailer, with a sensible guess', () => {
  const rows = ['WWWWWWWW', 'WooooouW', 'WoWW@WoW', 'WooPoooW', 'WWWWWWWW'];
  const foreign = imported('level=4', ...rows, 'speed=2').grids[0].lines;
  expect(foreign.suggestedTrim).toEqual({ top: 1, bottom: 1 });
  const survey = surveyGrid(foreign, foreign.suggestedTrim);
  expect(readWithLegend(survey, guessLegend(survey)).draft).toEqual(
    draft('########', '#.....*#', '#.##G#.#', '#..P...#', '########'),
  );
});

test.each([
  'Dear all,\nthe meeting has moved to Thursday.\nThanks',
  '{"name": "thing",\n "version": 2}',
  '\u0089PNG\r\n\u001a\n\0\0\0\rIHDR###',
  `\u0089PNG\r\n\u001a\n${`${'#\0.\u0001%'.repeat(200)}\n`.repeat(64)}`,
  '\0\u0003#'.repeat(500_000),
  `Notes\n${'A paragraph on one line, with no maze in it... '.repeat(20)}`,
])('something that is no maze gets a short message (%#)', (text) => {
  expect(importText(text).problem.code).toBe('not-a-maze');
});

test('one slip in a .lay file leaves its other symbols their meanings', () => {
  const foreign = imported('%%%%%%%', '%P.o,G%', '%%%%%%%').grids[0].lines;
  const survey = surveyGrid(foreign, foreign.suggestedTrim);
  expect(readWithLegend(survey, guessLegend(survey)).draft).toEqual(
    draft('#######', '#P.* G#', '#######'),
  );
});

test('a size line above a grid is not its name', () => {
  expect(imported('3 6', '######', '#P..G#', '######').shared.draft).toEqual(MAZE);
});

test('a separated row with a megabyte of spaces in it is still surveyed', () => {
  const foreign = imported(`1,${' '.repeat(1e6)}2, `, '1,2', '1,2').grids[0].lines;
  expect(surveyGrid(foreign, foreign.suggestedTrim).rows[0]).toEqual(['1', '2']);
});

test('a cut code is damaged, not a maze', () => {
  expect(importText(CODE.slice(0, -1)).problem.code).toBe('damaged-link');
});

test('a real grid that is too large is told its size', () => {
  expect(importText(`${'#'.repeat(300)}\n#P.`).problem.code).toBe('too-big');
});
