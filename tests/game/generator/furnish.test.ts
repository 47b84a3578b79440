import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insideOf, mirrorOf, openAround } from '../../../src/game/generator/cells';
import { generate } from '../../../src/game/generator/generate';
import { KITS, without } from '../../../src/game/generator/kits';
import { drawLayout } from '../../../src/game/generator/layout';
import { DEFAULT_RECIPE } from '../../../src/game/generator/recipe';
import { STYLES } from '../../../src/game/generator/styles';
import { gadgetsIn } from '../../../src/game/level/census';
import { draftOf } from '../../../src/game/level/draft';
import { validate } from '../../../src/game/level/levelMap';
import { PRESETS } from '../../../src/game/level/rules';
import { isPellet, Tile } from '../../../src/game/level/tiles';
import { finish } from '../../../src/game/work';

test.each(STYLES)('%s layouts are playable, mirrored and free of dead ends', (style) => {
  const side = fc.integer({ min: 9, max: 45 });
  fc.assert(
    fc.property(side, side, fc.boolean(), fc.nat(), (width, height, wantsHouse, random) => {
      const house = wantsHouse && Math.min(width, height) >= 17;
      const grid = drawLayout(
        { width, height, house, tunnels: true, ghosts: 2, style },
        { random },
      );
      const isWall = (cell) => grid.cells[cell] === Tile.wall;
      expect(validate(draftOf(grid, { rules: PRESETS.arcade })).problems).toEqual([]);
      const flawed = insideOf(grid).filter(
        (cell) =>
          isWall(cell) !== isWall(mirrorOf(grid, cell)) ||
          (isPellet(grid.cells[cell]) && openAround(grid, cell).length < 2),
      );
      expect(flawed).toEqual([]);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test.each(STYLES)('a chase of %s has every gadget, and pellets behind its doors', (style) => {
  const { draft } = finish(generate({ ...DEFAULT_RECIPE, style, gadgets: KITS }));
  expect(gadgetsIn(draft).toSorted()).toEqual([...KITS, 'lock', 'gate'].toSorted());
  for (const opener of ['key', 'switch']) {
    const { problems } = validate({ ...draft, cells: without(draft.cells, opener) });
    expect(problems[0].code).toBe('unreachable-pellets');
  }
});
