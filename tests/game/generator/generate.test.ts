import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateDifficulty } from '../../../src/game/difficulty/difficulty';
import { dailyMaze } from '../../../src/game/generator/daily';
import { generate } from '../../../src/game/generator/generate';
import { drawLayout } from '../../../src/game/generator/layout';
import { DEFAULT_RECIPE } from '../../../src/game/generator/recipe';
import { NONE } from '../../../src/game/geometry';
import { countTiles, draftOf } from '../../../src/game/level/draft';
import { GRADES } from '../../../src/game/level/grades';
import { distancesFrom } from '../../../src/game/level/graph';
import { neighbour } from '../../../src/game/level/neighbours';
import { PRESETS } from '../../../src/game/level/rules';
import { Tile } from '../../../src/game/level/tiles';
import { finish } from '../../../src/game/work';
import { levelOf } from '../../support/mazes';

function flawsOf(maze) {
  const { width, cells } = maze;
  const reach = distancesFrom(maze, [maze.start], 'player');
  const open = (cell) => reach[cell] > NONE;
  return [...cells.keys()].flatMap((cell) => {
    const x = cell % width;
    if ((cells[cell] === Tile.wall) !== (cells[cell + width - 1 - 2 * x] === Tile.wall))
      return ['lopsided'];
    if (!open(cell)) return [];
    if (x < width - 1 && [1, width, width + 1].every((by) => open(cell + by))) return ['wide'];
    return [0, 1, 2, 3].filter((way) => neighbour(maze, cell, way, 'player') !== NONE).length < 2
      ? ['dead end']
      : [];
  });
}

test('layouts are symmetric, one cell wide and free of dead ends at any size', () => {
  const side = fc.integer({ min: 9, max: 50 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.boolean(),
      fc.boolean(),
      fc.nat(),
      (width, height, house, tunnels, random) => {
        const options = {
          width,
          height,
          house: house && Math.min(width, height) >= 17,
          tunnels,
          ghosts: 3,
        };
        const maze = levelOf(draftOf(drawLayout(options, { random }), { rules: PRESETS.arcade }));
        expect(flawsOf(maze)).toEqual([]);
        expect(countTiles(maze).ghosts).toBe(3);
      },
    ),
    { seed: 11, numRuns: 400 },
  );
});

test.each(GRADES)('a %s maze is graded so', (difficulty) => {
  const { draft } = finish(generate({ ...DEFAULT_RECIPE, width: 19, height: 18, difficulty }));
  expect(finish(estimateDifficulty(levelOf(draft))).grade).toBe(difficulty);
});

test('a recipe that cannot be met is refused', () => {
  expect(finish(generate({ ...DEFAULT_RECIPE, width: 12 })).problem.message).toMatch(
    /from 17 to 128/,
  );
  const harmless = {
    ...DEFAULT_RECIPE,
    width: 9,
    height: 9,
    house: false,
    ghosts: 0,
    difficulty: 'brutal',
  };
  expect(finish(generate(harmless)).problem.code).toBe('not-generated');
});

test('the daily maze depends on the date alone', () => {
  const [first, again, next] = ['2027-03-01', '2027-03-01', '2027-03-02'].map(
    (date) => finish(dailyMaze(date)).draft,
  );
  expect(again).toEqual(first);
  expect(next.cells).not.toEqual(first.cells);
});
