import { expect, test } from 'vitest';
import { applyFix } from '../../../src/editor/edits/fixes';
import { fillWithPellets } from '../../../src/editor/edits/quickEdits';
import { flipAcross, flipDown, turnClockwise } from '../../../src/editor/edits/pieces';
import { validate } from '../../../src/game/level/levelMap';
import { anyTileOfChar } from '../../../src/game/level/tiles';
import { editing, rowsOf } from '../../support/editing';
import { draft } from '../../support/mazes';

const maze = (...rows) => draft('rules: classic', 'tunnels: off', ...rows);

test('flips and turns take the tiles round with them', () => {
  const piece = maze('>^.');
  expect([flipAcross, flipDown, turnClockwise].map((change) => rowsOf(change(piece)))).toEqual([
    ['.^<'],
    ['>v.'],
    ['v', '>', '.'],
  ]);
});

test.each([
  ['pencil', '>', [0, 0], ['>_<', '___', '>_<']],
  ['pencil', '^', [0, 0], ['^_^', '___', 'v_v']],
  ['pencil', '>', [1, 1], ['___', '_>_', '___']],
  ['fill', '>', [0, 0], ['>>>', '>>>', '>>>']],
])('the mirrors reflect the %s’s %s at %j', (tool, char, point, expected) => {
  const { editor, stroke, rows } = editing('___', '___', '___');
  editor().toggleMirror('across');
  editor().toggleMirror('down');
  editor().chooseBrush(anyTileOfChar(char));
  editor().chooseTool(tool);
  stroke(point);
  expect(rows()).toEqual(expected);
});

test('a mirrored fill floods the reflected tile with the reflected tile', () => {
  const { editor, stroke, rows } = editing('<<#>>');
  editor().toggleMirror('across');
  editor().chooseBrush(anyTileOfChar('>'));
  editor().chooseTool('fill');
  stroke([0, 0], [1, 0]);
  expect(rows()).toEqual(['>>#<<']);
});

test.each([
  ['connectPellets', 'unreachable-pellets', ['P#>.'], ['P_>.']],
  ['connectPellets', 'unreachable-pellets', ['P<.', '###'], ['P<.', '___']],
  ['connectPellets', 'unreachable-pellets', ['P#<.'], ['P__.']],
  ['addDoor', 'ghost-shut-in', ['.P#<G'], ['.P-<G']],
  ['addDoor', 'ghost-shut-in', ['P>G', '###'], ['P>G', '---']],
  ['placePlayer', 'no-player', ['...<_'], ['...<P']],
  ['placePlayer', 'no-player', ['_>...'], ['P>...']],
  ['addGhost', 'no-ghosts', ['__P>___.'], ['G_P>___.']],
])('%s mends %s in %j along the arrows where it can', (fix, code, rows, expected) => {
  const broken = maze(...rows);
  const problem = validate(broken).problems.find((found) => found.code === code);
  expect(rowsOf(applyFix(fix, broken, problem))).toEqual(expected);
});

test('pellets fill where the player can go, not where it can come from', () => {
  expect(rowsOf(fillWithPellets(maze('_>P>_')))).toEqual(['_>P>.']);
});
