import { expect, test } from 'vitest';
import { startGame } from '../../../src/game/engine/start';
import { insideOf, openAround } from '../../../src/game/generator/cells';
import { generate } from '../../../src/game/generator/generate';
import { DEFAULT_RECIPE } from '../../../src/game/generator/recipe';
import { cropped, tidied } from '../../../src/game/generator/puzzleTidy';
import { gadgetsIn } from '../../../src/game/level/census';
import { validate } from '../../../src/game/level/levelMap';
import { anyTileOfChar, Tile, TILES } from '../../../src/game/level/tiles';
import { solve } from '../../../src/game/prover/solve';
import { finish } from '../../../src/game/work';

const make = (recipe) => finish(generate({ ...DEFAULT_RECIPE, ...recipe }));
const swapping = (draft, gadget, other) => ({
  ...draft,
  cells: draft.cells.map((tile) => (TILES[tile].gadget === gadget ? other : tile)),
});

/** By the prover that the editor uses. Infinity if there is no win. */
function fewestSteps(draft) {
  const { level } = validate(draft);
  if (!level) return Infinity;
  let last;
  finish(solve(startGame(level), (verdict) => (last = verdict)));
  if (last.verdict === 'impossible') return Infinity;
  expect(last.shortest).toBe(true);
  return last.moves.length;
}

test.each([
  [['key', 'switch'], [], 20],
  [['portal'], ['arrow'], 16],
  [[], ['ice', 'cracked'], 18],
  [[], ['sleeper'], 10],
  [[], ['patroller'], 10],
])('a puzzle needs %j, is changed by %j, and takes %i steps', (openers, obstacles, depth) => {
  const { draft } = make({ gadgets: [...openers, ...obstacles], depth });
  expect(validate(draft).problems).toEqual([]);
  expect(fewestSteps(draft)).toBe(depth);
  expect(draft.cells.length).toBeLessThanOrEqual(80);
  for (const gadget of openers)
    expect(fewestSteps(swapping(draft, gadget, Tile.floor))).toBe(Infinity);
  for (const gadget of obstacles)
    expect(fewestSteps(swapping(draft, gadget, Tile.floor))).not.toBe(depth);
  expect(
    insideOf(draft).filter(
      (cell) => draft.cells[cell] === Tile.floor && openAround(draft, cell).length === 0,
    ),
  ).toEqual([]);
});

test('a treat is a detour that can be made', () => {
  const { draft } = make({ gadgets: ['treat', 'arrow'], depth: 12 });
  expect(gadgetsIn(draft)).toEqual(['arrow', 'treat', 'wayOut']);
  expect(fewestSteps(draft)).toBe(12);
  const fetching = fewestSteps(swapping(draft, 'treat', Tile.pellet));
  expect(fetching).toBeGreaterThan(12);
  expect(fetching).toBeLessThan(Infinity);
});

test('a puzzle follows from its seed, in whatever order its gadgets are named', () => {
  const first = make({ gadgets: ['arrow', 'portal'], depth: 10 });
  expect(make({ gadgets: ['portal', 'arrow', 'arrow'], depth: 10 })).toEqual(first);
  expect(make({ gadgets: ['arrow', 'portal'], depth: 10, seed: 2 })).not.toEqual(first);
});

test('tidying takes out idle gadgets, dead ends and floor that is out of play', () => {
  const gridOf = (...rows) => ({
    width: rows[0].length,
    height: rows.length,
    cells: Uint8Array.from(rows.join(''), anyTileOfChar),
  });
  const messy = gridOf('#########', '#KP>@W# #', '## ####/#', '#########');
  const tidy = finish(tidied({ depth: 5, kits: ['key'] }, messy));
  expect(cropped(tidy)).toEqual(gridOf('#######', '#KP @W#', '#######'));
});
