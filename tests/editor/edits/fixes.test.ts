import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix, fixesFor } from '../../../src/editor/edits/fixes';
import { addBorder, clearPellets, fillWithPellets } from '../../../src/editor/edits/jobs';
import { ghostHouse, wallWord } from '../../../src/editor/edits/stencils';
import { countTiles, sameDraft } from '../../../src/game/level/draft';
import { validate } from '../../../src/game/level/levelMap';
import { rowsOf } from '../../support/editing';
import { anyDraft, draft } from '../../support/mazes';

function fixed(id, ...rows) {
  const broken = draft('tunnels: off', ...rows);
  const [mended] = validate(broken).problems.flatMap((problem) =>
    fixesFor(broken, problem.code)
      .filter((fix) => fix === id)
      .map((fix) => applyFix(fix, broken, problem)),
  );
  return mended;
}

test('every fix that changes anything removes its problem', () => {
  fc.assert(
    fc.property(anyDraft, (broken) => {
      const lingering = validate(broken).problems.flatMap((problem) =>
        fixesFor(broken, problem.code).filter((fix) => {
          const mended = applyFix(fix, broken, problem);
          const same = ({ code, cells }) =>
            code === problem.code && cells.length >= problem.cells.length;
          return !sameDraft(mended, broken) && validate(mended).problems.some(same);
        }),
      );
      expect(lingering).toEqual([]);
    }),
    { seed: 13, numRuns: 1500 },
  );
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
