import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { floatPiece } from '../../../src/editor/commands/clipboard';
import { pieceOf } from '../../../src/editor/edits/pieces';
import { portalGroups } from '../../../src/game/level/census';
import { Tile } from '../../../src/game/level/tiles';
import { regionBetween } from '../../../src/game/regions';
import { editing, toastTexts } from '../../support/editing';
import { draft } from '../../support/mazes';

function holding(brush, tool, ...rows) {
  const edited = editing(...rows);
  edited.editor().chooseBrush(brush);
  edited.editor().chooseTool(tool);
  return edited;
}

/** Points from "x,y x,y". */
const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));

describe('the Portal brush', () => {
  test.each([
    ['numbers pairs as they are clicked', '_____', ['0,0', '4,0', '1,0'], '12__1'],
    ['finishes an open pair first', '1_5_1', ['1,0'], '155_1'],
    ['reuses a free number', '2_2__', ['1,0'], '212__'],
    ['drags out both ends, and nothing between', '.....', ['0,0 2,0 4,0'], '1...1'],
    ['drags a new pair, though another is open', '1____', ['2,0 4,0'], '1_2_2'],
    ['drags a twin out of a lone portal', '4____', ['0,0 3,0'], '4__4_'],
    ['drags a twin to a lone portal', '1__4_', ['1,0 3,0'], '14_4_'],
    ['moves a portal that has a twin', '1_1__', ['2,0 4,0'], '1___1'],
    ['never covers a portal', '1_122', ['0,0', '0,0 3,0'], '1_122'],
  ])('%s', (_, row, strokes, expected) => {
    const { stroke, rows } = holding(Tile.portal1, 'pencil', row);
    for (const path of strokes) stroke(...points(path));
    expect(rows()).toEqual([expected]);
  });

  test.each([
    ['line', ['1__', '__1']],
    ['outline', ['1__', '__1']],
    ['block', ['1__', '__1']],
    ['fill', ['___', '__1']],
  ])('with the %s places one pair at most', (tool, expected) => {
    const { stroke, rows } = holding(Tile.portal1, tool, '___', '___');
    stroke([0, 0], [2, 1]);
    expect(rows()).toEqual(expected);
  });

  test.each([
    [['across'], '0,0', ['1___1', '_____']],
    [['across'], '2,0', ['__1__', '_____']],
    [['across', 'down'], '0,0', ['1___1', '2___2']],
    [['across'], '0,0 1,1', ['1___2', '_1_2_']],
    [['across'], '0,0 4,0', ['1___1', '_____']],
    [['across'], '0,0 2,1', ['1____', '__1__']],
  ])('mirrored %j, at %s, makes whole pairs', (axes, path, expected) => {
    const { editor, stroke, rows } = holding(Tile.portal1, 'pencil', '_____', '_____');
    for (const axis of axes) editor().toggleMirror(axis);
    stroke(...points(path));
    expect(rows()).toEqual(expected);
  });

  test('says when the numbers have run out', () => {
    const { editor, stroke } = holding(Tile.portal1, 'pencil', '112233445566778899_');
    stroke([18, 0]);
    expect([editor().past, toastTexts()]).toEqual([[], [expect.stringContaining('nine pairs')]]);
  });
});

describe('portals in a selection', () => {
  test.each([
    ['a pair takes a new number', '___1_1', '1.1', '2.21_1'],
    ['one end begins a new pair', '___1_1', '1', '2__1_1'],
    ['one end finishes an open pair', '___121', '1', '2__121'],
    ['free numbers are kept', '____11', '1122', '332211'],
    ['a pair that is covered gives up its number', '11____', '1.1', '1.1___'],
  ])('when pasted, %s', (_, row, pasted, expected) => {
    const { store, editor, rows } = editing(row);
    editor().showCursor('pointer');
    editor().drag([[0, 0]]);
    floatPiece(store, draft('rules: classic', pasted));
    expect([rows(), toastTexts()]).toEqual([[expected], []]);
  });

  test('those with no number left are left out, with a word', () => {
    const { store, rows } = editing('112233445___566778899');
    floatPiece(store, draft('rules: classic', '1.1'));
    expect(rows()).toEqual(['112233445_._566778899']);
    expect(toastTexts()).toEqual([expect.stringContaining('left out')]);
  });

  test('moved or flipped, one end keeps its twin', () => {
    const { editor, stroke, run, rows } = editing('3>__3');
    editor().select({ left: 0, top: 0, right: 2, bottom: 1 });
    stroke([0, 0], [1, 0]);
    run('flipAcross');
    expect(rows()).toEqual(['_<3_3']);
  });
});

test('no run of edits leaves three portals of one number', () => {
  const anyPoint = fc.tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: -1, max: 4 }));
  const acts =
    'pencil line outline block fill select eraser type paste mirrorAcross mirrorDown rotate flipDown undo';
  const anyAct = fc.tuple(fc.constantFrom(...acts.split(' ')), anyPoint, anyPoint, fc.nat(8));
  fc.assert(
    fc.property(fc.array(anyAct, { minLength: 20, maxLength: 40 }), (script) => {
      const { store, editor, stroke, run } = editing(...Array(5).fill('_____'));
      for (const [act, from, to, number] of script) {
        if (act === 'paste') floatPiece(store, pieceOf(editor().draft, regionBetween(from, to)));
        else if (act === 'type') {
          editor().abandon();
          editor().drag([from.map((at) => (at + 5) % 5)]);
          editor().paintAtCursor(Tile.portal1 + number);
        } else if (acts.indexOf(act) > acts.indexOf('paste')) run(act);
        else {
          store.setState({ brush: Tile.portal1 + number });
          run(act);
          stroke(from, to);
        }
        expect(portalGroups(editor().draft).filter((group) => group.length > 2)).toEqual([]);
      }
    }),
    { seed: 21, numRuns: 150 },
  );
});

describe('the Arrow brush', () => {
  test.each([
    ['pencil', '0,0 2,0 2,2 1,2', ['>>v', '__v', '_<<']],
    ['pencil', '0,0 2,0 1,0', ['>>_', '___', '___']],
    ['pencil', '0,0 1,0 1,1 0,1 0,0', ['>v_', '^<_', '___']],
    ['pencil', '0,1 -2,1', ['___', '<__', '___']],
    ['line', '1,2 1,0', ['_^_', '_^_', '_^_']],
    ['outline', '0,0 2,2', ['>>v', '^_v', '^<<']],
    ['outline', '2,0 0,2', ['v<<', 'v_^', '>>^']],
    ['outline', '2,1 0,1', ['___', '<<<', '___']],
    ['block', '0,0 1,2', ['vv_', 'vv_', 'vv_']],
    ['fill', '1,1 0,1', ['<<<', '<<<', '<<<']],
  ])('with the %s follows a drag through %s', (tool, path, expected) => {
    const { stroke, rows } = holding(Tile.arrowRight, tool, '___', '___', '___');
    stroke(...points(path));
    expect(rows()).toEqual(expected);
  });

  test('turns an arrow that is clicked, and goes on pointing the way that it last did', () => {
    const { stroke, rows } = holding(Tile.arrowRight, 'pencil', '^__');
    stroke([0, 0]);
    stroke([0, 0]);
    stroke([2, 0]);
    expect(rows()).toEqual(['v_v']);
  });

  test('is reflected by the mirror, and a right click still erases', () => {
    const { editor, stroke, rows } = holding(Tile.arrowRight, 'pencil', '____', '____');
    editor().toggleMirror('across');
    stroke([0, 0], [1, 0], [1, 1]);
    editor().press([1, 1], true);
    editor().release();
    expect(rows()).toEqual(['>vv<', '____']);
  });
});
