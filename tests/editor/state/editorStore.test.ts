import { expect, test } from 'vitest';
import { flipAcross, turnClockwise } from '../../../src/editor/edits/pieces';
import { tilesOutside } from '../../../src/editor/edits/losses';
import { anchoredBounds } from '../../../src/editor/edits/resize';
import { transform } from '../../../src/editor/state/selection';
import { Tile } from '../../../src/game/level/tiles';
import { editing, rowsOf } from '../../support/editing';

const BLANK = ['____', '____', '____'];

test.each([
  ['pencil', ['##__', '_##_', '__##']],
  ['line', ['##__', '_##_', '__##']],
  ['outline', ['####', '#__#', '####']],
  ['block', ['####', '####', '####']],
])('one jump of the %s is joined up, and is one undo', (tool, expected) => {
  const { editor, stroke, rows } = editing(...BLANK);
  editor().chooseTool(tool);
  stroke([0, 0], [3, 2]);
  expect(rows()).toEqual(expected);
  editor().undo();
  expect(rows()).toEqual(BLANK);
  editor().redo();
  expect(rows()).toEqual(expected);
});

test('a shape can be drawn with two clicks, and previews between them', () => {
  const { editor, stroke, rows } = editing(...BLANK);
  editor().chooseTool('line');
  stroke([0, 1]);
  editor().drag([[2, 1]]);
  expect([rowsOf(editor().shown)[1], rows()[1]]).toEqual(['###_', '____']);
  stroke([3, 1]);
  expect([rows()[1], editor().past.length]).toEqual(['####', 1]);
});

test('an abandoned stroke leaves nothing, and an empty one keeps redo', () => {
  const { editor, stroke } = editing('#___');
  stroke([1, 0]);
  editor().undo();
  editor().press([2, 0]);
  editor().abandon();
  stroke([0, 0]);
  expect([rowsOf(editor().shown), editor().past.length, editor().future.length]).toEqual([
    ['#___'],
    0,
    1,
  ]);
});

test('flood fill stops at other tiles, pick takes a brush, and a right click erases', () => {
  const { editor, stroke, rows } = editing('._#_', '__#_');
  editor().chooseTool('pick');
  stroke([0, 0]);
  editor().chooseTool('fill');
  stroke([1, 1]);
  expect(rows()).toEqual(['..#_', '..#_']);
  editor().press([2, 0], true);
  editor().release();
  expect(rows()).toEqual(['..__', '..__']);
});

test('the player is moved, never doubled, and leaves no trail', () => {
  const { editor, stroke, rows } = editing('P....');
  editor().toggleMirror('across');
  editor().toggleMirror('down');
  editor().chooseBrush(Tile.player);
  stroke([1, 0], [3, 0]);
  expect(rows()).toEqual(['_..P.']);
  editor().chooseBrush(Tile.wall);
  stroke([1, 0]);
  expect(rows()).toEqual(['_#.P.']);
});

test.each([
  [BLANK, ['#__#', '_##_', '#__#']],
  [
    ['___', '___', '___', '___'],
    ['#_#', '_#_', '_#_', '#_#'],
  ],
])('the mirror works at odd and even sizes (%#)', (blank, expected) => {
  const { editor, stroke, rows } = editing(...blank);
  editor().toggleMirror('across');
  editor().toggleMirror('down');
  stroke([0, 0]);
  stroke([1, 1]);
  expect(rows()).toEqual(expected);
});

test('a moved selection gives back what it passed over', () => {
  const { editor, stroke, rows } = editing('#G..*_');
  editor().chooseTool('select');
  stroke([0, 0], [1, 0]);
  stroke([0, 0], [2, 0]);
  expect(rows()).toEqual(['__#G*_']);
  editor().commit(transform(editor().draft, editor().selection, flipAcross));
  stroke([2, 0], [0, 0]);
  expect(rows()).toEqual(['G#..*_']);
});

test('four turns of a selection restore it, even past the edge', () => {
  const { editor, stroke, rows } = editing('#G.*', '....');
  editor().chooseTool('select');
  stroke([0, 0], [3, 0]);
  for (let turn = 0; turn < 4; turn++)
    editor().commit(transform(editor().draft, editor().selection, turnClockwise));
  expect(rows()).toEqual(['#G.*', '....']);
});

test('resizing keeps tiles about the anchor, and growing back restores what was cut', () => {
  const { editor, rows } = editing('#P.*', '#..G');
  const narrow = anchoredBounds(editor().draft, 2, 2, [1, 0]);
  expect(tilesOutside(editor().draft, narrow)).toBe(4);
  editor().resizeTo(narrow);
  expect(rows()).toEqual(['.*', '.G']);
  editor().resizeTo(anchoredBounds(editor().draft, 5, 3, [1, 0]));
  expect(rows()).toEqual(['_#P.*', '_#..G', '_____']);
});

test('the playable level follows finished edits and undo, not a stroke in progress', () => {
  const { editor } = editing('P..');
  const before = editor().level;
  editor().press([1, 0]);
  expect([editor().level, editor().validation.level]).toEqual([before, undefined]);
  editor().release();
  expect(editor().level).toBeUndefined();
  editor().undo();
  expect(rowsOf(editor().level)).toEqual(['P..']);
});

test('undo goes 500 steps back', () => {
  const { editor } = editing('P.');
  for (let count = 1; count <= 600; count++)
    editor().edit((draft) => ({ ...draft, name: String(count) }));
  for (let count = 0; count < 600; count++) editor().undo();
  expect(editor().draft.name).toBe('100');
});

test('an edit past the limit of ghosts is refused', () => {
  const { editor, stroke } = editing(...Array(16).fill('_'.repeat(16)));
  editor().chooseBrush(Tile.ghost);
  editor().chooseTool('fill');
  stroke([0, 0]);
  expect(editor().shown.cells.includes(Tile.ghost)).toBe(false);
});
