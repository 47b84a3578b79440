import { expect, test } from 'vitest';
import { glyphAt } from '../../../src/game/text/glyphs';
import { draft } from '../../support/mazes';

function drawn(...rows) {
  const grid = draft(...rows);
  return rows.map((row, y) => Array.from(row, (_, x) => glyphAt(grid, x, y)).join(''));
}

test('walls join, and thick blocks are hollow', () => {
  expect(drawn('#####.###', '#P#G#*###', '#####.###', '#.#.#.###', '#####-...')).toEqual([
    '╭─┬─╮.╭─╮',
    '│●│∩│○│ │',
    '├─┼─┤.│ │',
    '│.│.│.╰─╯',
    '╰─┴─╯-...',
  ]);
});
