import { expect, test, vi } from 'vitest';
import { applyFix } from '../../../src/editor/edits/fixes';
import { fillWithPellets } from '../../../src/editor/edits/jobs';
import { flipAcross, flipDown, turnClockwise } from '../../../src/editor/edits/pieces';
import { validate } from '../../../src/game/level/levelMap';
import { tileOfChar } from '../../../src/game/level/tiles';
import { editing, rowsOf } from '../../support/editing';
import { draft } from '../../support/mazes';

// Four ghosts' tiles stand in for arrows, in the order of the directions: A is >, B ^, C < and D v.
vi.mock('../../../src/game/level/tiles', async (original) => {
  const tiles = await original();
  const arrows = Array.from('ABCD', tiles.tileOfChar);
  const becoming = (chars) => (tile) => tiles.tileOfChar(chars[arrows.indexOf(tile)]) ?? tile;
  return {
    ...tiles,
    TILES: tiles.TILES.map((info) =>
      arrows.includes(info.tile) ? { ...info, ghost: undefined } : info,
    ),
    isGhost: (tile) => !arrows.includes(tile) && tiles.isGhost(tile),
    mirroredAcross: becoming('CBAD'),
    mirroredDown: becoming('ADCB'),
    turnedClockwise: becoming('DABC'),
  };
});

vi.mock('../../../src/game/level/graph', async (original) => {
  const graphs = await original();
  const { tileOfChar: tileOf } = await import('../../../src/game/level/tiles');
  const against = Array.from('CDAB', tileOf);
  return {
    ...graphs,
    graphOf(terrain, walker) {
      const exits = graphs
        .graphOf(terrain, walker)
        .exits.map((next, exit) =>
          [exit >> 2, next].some((cell) => terrain.cells[cell] === against[exit & 3]) ? -1 : next,
        );
      return new graphs.Graph(exits);
    },
  };
});

test('flips and turns take the tiles round with them', () => {
  const piece = draft('AB.');
  expect([flipAcross, flipDown, turnClockwise].map((change) => rowsOf(change(piece)))).toEqual([
    ['.BC'],
    ['AD.'],
    ['D', 'A', '.'],
  ]);
});

test.each([
  ['pencil', 'A', [0, 0], ['A_C', '___', 'A_C']],
  ['pencil', 'B', [0, 0], ['B_B', '___', 'D_D']],
  ['pencil', 'A', [1, 1], ['___', '_A_', '___']],
  ['fill', 'A', [0, 0], ['AAA', 'AAA', 'AAA']],
])('the mirrors reflect the %s’s %s at %j', (tool, char, point, expected) => {
  const { editor, stroke, rows } = editing('___', '___', '___');
  editor().toggleMirror('across');
  editor().toggleMirror('down');
  editor().chooseBrush(tileOfChar(char));
  editor().chooseTool(tool);
  stroke(point);
  expect(rows()).toEqual(expected);
});

test('a mirrored fill floods the reflected tile with the reflected tile', () => {
  const { editor, stroke, rows } = editing('CC#AA');
  editor().toggleMirror('across');
  editor().chooseBrush(tileOfChar('A'));
  editor().chooseTool('fill');
  stroke([0, 0]);
  expect(rows()).toEqual(['AA#CC']);
});

test.each([
  ['connectPellets', 'unreachable-pellets', ['P#A.'], ['P_A.']],
  ['connectPellets', 'unreachable-pellets', ['PC.', '###'], ['PC.', '___']],
  ['connectPellets', 'unreachable-pellets', ['P#C.'], ['P#C.']],
  ['addDoor', 'ghost-shut-in', ['.P#CG'], ['.P-CG']],
  ['addDoor', 'ghost-shut-in', ['PAG', '###'], ['PAG', '---']],
  ['placePlayer', 'no-player', ['...C_'], ['...CP']],
  ['placePlayer', 'no-player', ['_A...'], ['PA...']],
  ['addGhost', 'no-ghosts', ['__PA___.'], ['G_PA___.']],
])('%s mends %s in %j only along the arrows', (fix, code, rows, expected) => {
  const broken = draft('tunnels: off', ...rows);
  const problem = validate(broken).problems.find((found) => found.code === code);
  expect(rowsOf(applyFix(fix, broken, problem))).toEqual(expected);
});

test('pellets fill where the player can go, not where it can come from', () => {
  expect(rowsOf(fillWithPellets(draft('tunnels: off', '_APA_')))).toEqual(['_APA.']);
});
