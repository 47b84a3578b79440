import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix, fixesFor } from '../../../src/editor/edits/fixes';
import { addBorder, clearPellets, fillWithPellets } from '../../../src/editor/edits/quickEdits';
import { ghostHouse, wallWord } from '../../../src/editor/edits/stencils';
import { countTiles } from '../../../src/game/level/draft';
import { validate } from '../../../src/game/level/levelMap';
import { sameDraft } from '../../../src/game/level/same';
import { startingAt } from '../../../src/game/level/startingAt';
import { Tile } from '../../../src/game/level/tiles';
import { en } from '../../../src/messages/en/index';
import { rowsOf } from '../../support/editing';
import { anyDraft, draft } from '../../support/mazes';

function fixed(id, ...rows) {
  const broken = draft('rules: classic', 'tunnels: off', ...rows);
  const [mended] = validate(broken).problems.flatMap((problem) =>
    fixesFor(broken, problem.code)
      .filter((fix) => fix === id)
      .map((fix) => applyFix(fix, broken, problem)),
  );
  return mended;
}

/** Most problems are looked for only once there is exactly one player. */
const anyBroken = fc.oneof(
  anyDraft,
  fc.tuple(anyDraft, fc.nat()).map(([any, cell]) => startingAt(any, cell % any.cells.length)),
);

const has = (maze, code) => validate(maze).problems.some((problem) => problem.code === code);

test('every fix clears its problem, or changes nothing for want of room', () => {
  const cleared = new Set();
  fc.assert(
    fc.property(anyBroken, (broken) => {
      for (const problem of validate(broken).problems) {
        for (const fix of fixesFor(broken, problem.code)) {
          const mended = applyFix(fix, broken, problem);
          if (sameDraft(mended, broken)) continue;
          expect([fix, rowsOf(broken), has(mended, problem.code)]).toEqual([
            fix,
            rowsOf(broken),
            false,
          ]);
          cleared.add(fix);
        }
      }
    }),
    { seed: 13, numRuns: 1500 },
  );
  expect(cleared).toEqual(new Set(Object.keys(en.editor.fixes)));
});

test('every error has a fix that works, in any maze with a player and bare floor beside it', () => {
  fc.assert(
    fc.property(anyDraft, (any) => {
      fc.pre(any.width > 1);
      const broken = startingAt({ ...any, cells: any.cells.with(1, Tile.floor) }, 0);
      const stuck = validate(broken).problems.filter(
        (problem) =>
          problem.severity === 'error' &&
          fixesFor(broken, problem.code).every((fix) =>
            has(applyFix(fix, broken, problem), problem.code),
          ),
      );
      expect(stuck).toEqual([]);
    }),
    { seed: 15, numRuns: 500 },
  );
});

test.each([
  ['addTwin', ['#P3__.#'], ['#P3_3.#']],
  ['addTwin', ['_P3#_W'], ['_P3#3W']],
  ['pairPortals', ['P1.2.3.3'], ['P1.1.3.3']],
  ['pairPortals', ['P1111.'], ['P1122.']],
  ['removePortals', ['P1112.'], ['P11__.']],
  ['connectWayOut', ['W##P#W'], ['W##P_W']],
  ['connectWayOut', ['P@W'], ['P_W']],
  ['connectPellets', ['P1#1#.'], ['P1#1_.']],
  ['connectPellets', ['P=.'], ['P_.']],
  ['connectPellets', ['KP@#.'], ['KP@_.']],
  ['addKey', ['__P@___W'], ['K_P@___W']],
  ['addSwitch', ['_P=___W'], ['!P=___W']],
  ['addLock', ['W_K_P_'], ['W@K_P_']],
  ['addGate', ['P!_W'], ['P!=W']],
  ['removeGadgets', ['P.@_@'], ['P.___']],
])('%s makes %j into %j', (fix, rows, expected) => {
  expect(rowsOf(fixed(fix, ...rows))).toEqual(expected);
});

test('pellets fill through a portal, and neither they nor a border cover a gadget', () => {
  const gadgets = draft('rules: classic', 'tunnels: off', 'P~_1#1_@_');
  expect(rowsOf(fillWithPellets(gadgets))).toEqual(['P~.1#1.@_']);
  expect(rowsOf(addBorder(draft('rules: classic', '_W_', '_P_', '___')))[1]).toBe('#_W_#');
});

test('placing an actor never takes the last pellet or another actor', () => {
  expect(rowsOf(fixed('addGhost', '#P__.#'))).toEqual(['#P_G.#']);
  expect(rowsOf(fixed('placePlayer', '#._G#'))).toEqual(['#.PG#']);
  expect(rowsOf(fixed('placePlayer', '#G.'))).toEqual(['PG.']);
  fc.assert(
    fc.property(anyDraft, (broken) => {
      const before = countTiles(broken);
      for (const problem of validate(broken).problems) {
        if (!['no-player', 'no-ghosts', 'ghost-beside-start'].includes(problem.code)) continue;
        for (const fix of fixesFor(broken, problem.code)) {
          const after = countTiles(applyFix(fix, broken, problem));
          expect(after.ghosts).toBeGreaterThanOrEqual(before.ghosts);
          expect(after.pellets > 0 || after.powerPellets > 0).toBe(
            before.pellets > 0 || before.powerPellets > 0,
          );
        }
      }
    }),
    { seed: 14, numRuns: 500 },
  );
});

test('connecting opens one wall for a whole room, and spares the border', () => {
  expect(rowsOf(fixed('connectPellets', '#######', '#P.#..#', '#..#..#', '#######'))).toEqual([
    '#######',
    '#P._..#',
    '#..#..#',
    '#######',
  ]);
});

test('a player is placed where the pellets are', () => {
  expect(rowsOf(fixed('placePlayer', '#_____#..#'))).toEqual(['#_____#P.#']);
});

test('tunnels are offered where they would help', () => {
  expect(fixed('tunnelsOn', 'P.#..').rules.tunnels).toBe(true);
  expect(fixed('tunnelsOn', '#P.#..#')).toBeUndefined();
});

test('pellets fill only what the player can reach, and clear again', () => {
  const filled = fillWithPellets(draft('#P_*_-_#_'));
  expect([rowsOf(filled), rowsOf(clearPellets(filled))]).toEqual([['#P.*.-_#_'], ['#P___-_#_']]);
});

test('a border covers bare edges, and grows round anything else', () => {
  expect(rowsOf(addBorder(draft('___', '_P_', '___')))).toEqual(['###', '#P#', '###']);
  expect(rowsOf(addBorder(draft('P.')))).toEqual(['####', '#P.#', '####']);
});

test('a house can be centred at any width', () => {
  expect([28, 19].map((width) => (width - ghostHouse(width).width) % 2)).toEqual([0, 0]);
});

test('a word becomes walls, or names the character it lacks', () => {
  expect(rowsOf(wallWord('hí'))).toEqual(['#_#_###', '#_#__#_', '###__#_', '#_#__#_', '#_#_###']);
  expect(wallWord('a€')).toBe('€');
});
