import { expect, test } from 'vitest';
import { Tile } from '../../../src/game/level/tiles';
import { editing, rowsOf } from '../../support/editing';

const BLANK = ['____', '____', '____'];

test.each(['line', 'outline', 'block', 'select'])(
  'a stray %s click does not anchor a drag',
  (tool) => {
    const [clean, strayed] = [editing(...BLANK), editing(...BLANK)];
    for (const { editor } of [clean, strayed]) editor().chooseTool(tool);
    strayed.stroke([3, 2]);
    for (const { stroke } of [clean, strayed]) stroke([0, 0], [1, 1]);
    expect(strayed.rows()).toEqual(clean.rows());
    expect(strayed.editor().selection).toEqual(clean.editor().selection);
    expect(strayed.editor().stroke).toBeUndefined();
  },
);

test('a click beside the maze anchors nothing, and a new brush drops an anchor', () => {
  const { editor, stroke } = editing(...BLANK);
  editor().chooseTool('line');
  stroke([-1, 0]);
  expect(editor().stroke).toBeUndefined();
  stroke([0, 0]);
  editor().chooseBrush(Tile.pellet);
  expect(rowsOf(editor().shown)).toEqual(BLANK);
});

test('a click in a selection leaves it be, and a click outside deselects', () => {
  const { editor, stroke } = editing('#G__');
  editor().chooseTool('select');
  stroke([0, 0], [1, 0]);
  const { selection } = editor();
  stroke([0, 0]);
  editor().drag([[9, 9]]);
  expect([editor().selection, rowsOf(editor().shown)]).toEqual([selection, ['#G__']]);
  stroke([3, 0]);
  expect(editor().selection).toBeUndefined();
});

test('keys select and move with a press at each end, and a command ignores a half-made move', () => {
  const { editor, stroke, run, rows } = editing('#G__');
  editor().chooseTool('select');
  editor().showCursor('keys');
  for (const x of [0, 1, 1, 3]) stroke([x, 0]);
  expect(rows()).toEqual(['__#G']);
  stroke([2, 0]);
  editor().drag([[9, 9]]);
  run('flipAcross');
  expect(rows()).toEqual(['__G#']);
});

test('a mirrored fill floods the far side, and spares its walls and ghosts', () => {
  const { editor, stroke, rows } = editing('____#G_#_');
  editor().toggleMirror('across');
  editor().chooseBrush(Tile.pellet);
  editor().chooseTool('fill');
  stroke([0, 0]);
  expect(rows()).toEqual(['....#G_#.']);
});
