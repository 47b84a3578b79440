import { expect, test } from 'vitest';
import { play } from '../../../src/editor/commands/playing';
import { validate } from '../../../src/game/level/levelMap';
import { Tile } from '../../../src/game/level/tiles';
import { editing, toasts, toastTexts } from '../../support/editing';

test('a selection turned at the edge slides inside the maze', () => {
  const { editor, run, rows } = editing('#G*', '___', '___');
  editor().select({ left: 0, top: 0, right: 3, bottom: 1 });
  run('rotate');
  expect([rows(), toasts()]).toEqual([['_#_', '_G_', '_*_'], []]);
});

test('one too long to turn says what hangs over, and can be taken back', () => {
  const { editor, run, rows } = editing('#G.*', '____');
  editor().select({ left: 0, top: 0, right: 4, bottom: 1 });
  run('rotate');
  expect(toastTexts()).toEqual(['The selection has 2 tiles over the edge.']);
  toasts()[0].action.run();
  expect([rows(), toasts()]).toEqual([['#G.*', '____'], []]);
});

test('the player steps out from under a ghost house, and not into it', () => {
  const [wall, room] = ['#'.repeat(13), `#${'.'.repeat(11)}#`];
  const { editor, run } = editing(wall, room, room, room, '#.....P.....#', room, room, room, wall);
  run('ghostHouse');
  expect(validate(editor().draft).level).toBeDefined();
  expect(toastTexts()).toEqual(['The player has moved.']);
});

test('a selection says which ghosts it covers, until it moves on', () => {
  const { editor, stroke } = editing('#G_');
  editor().select({ left: 0, top: 0, right: 1, bottom: 1 });
  stroke([0, 0], [1, 0]);
  expect(toastTexts()).toEqual(['The selection covers 1 ghost.']);
  stroke([1, 0], [2, 0]);
  expect(toasts()).toEqual([]);
});

test('a stroke tells of actors that it removed in passing, and not of one that it was aimed at', () => {
  const { editor, stroke } = editing('G_P__G', '_____G');
  stroke([0, 0]);
  expect(toasts()).toEqual([]);
  stroke([1, 0], [3, 0]);
  expect(toastTexts()).toEqual(['That removed the player.']);
  editor().toggleMirror('across');
  editor().chooseTool('eraser');
  stroke([0, 0], [0, 1]);
  expect(toastTexts()).toEqual(['That removed 2 ghosts.']);
});

test('a test cannot start on a ghost', () => {
  const { store } = editing('#P.*G#');
  play({ store }, 4);
  expect([toastTexts(), location.hash]).toEqual([
    ['A ghost starts there. Choose another cell.'],
    '',
  ]);
});

test('a test cannot start on a gadget, which it would lose', () => {
  const { store } = editing('#PK@.#');
  play({ store }, 2);
  expect([toastTexts(), location.hash]).toEqual([[expect.stringContaining('gadget')], '']);
});

test('"Not playable yet" goes when the maze changes', () => {
  const { store, editor, stroke } = editing('#P_#');
  play({ store });
  expect(toastTexts()).toEqual([expect.stringContaining('Not playable yet.')]);
  editor().chooseBrush(Tile.pellet);
  stroke([2, 0]);
  expect(toasts()).toEqual([]);
});
