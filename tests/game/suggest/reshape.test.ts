import { expect, test } from 'vitest';
import { estimateDifficulty } from '../../../src/game/difficulty/difficulty';
import { puzzleDepth } from '../../../src/game/difficulty/puzzle';
import { startGame } from '../../../src/game/engine/start';
import { drawLayout } from '../../../src/game/generator/layout';
import { contains, pointOf } from '../../../src/game/geometry';
import { draftOf } from '../../../src/game/level/draft';
import { PRESETS } from '../../../src/game/level/rules';
import { Tile } from '../../../src/game/level/tiles';
import { edited } from '../../../src/game/suggest/edit';
import { botGauge } from '../../../src/game/suggest/gauges';
import { remodeller } from '../../../src/game/suggest/remodels';
import { finish } from '../../../src/game/work';
import { fewestSteps } from '../../support/gadgetMazes';
import { draft, levelOf } from '../../support/mazes';
import { suggested } from '../../support/suggesting';
import cases from '../../fixtures/gadget-cases.json';

const layout = (width, height, ghosts, house) =>
  draftOf(drawLayout({ width, height, ghosts, house, tunnels: false }, { random: 1 }), {
    name: 'Chase',
    rules: PRESETS.classic,
  });
const CHASE = layout(19, 17, 4, false);
const PUZZLE = draft(
  'rules: puzzle',
  '',
  '#########',
  '#P  #  .#',
  '# # # # #',
  '#K#   @ #',
  '# # ### #',
  '#     U #',
  '#########',
);
const SENSES = [
  ['harder', 1],
  ['easier', -1],
];

test.each(SENSES)('a chase made %s is so on a seed that the search never saw', (want, sense) => {
  const hardnessOf = (maze) => finish(estimateDifficulty(levelOf(maze), 987, 200)).hardness;
  const [best] = suggested({ draft: CHASE, want }, 1);
  expect(best.draft.rules).toEqual(CHASE.rules);
  expect(sense * (hardnessOf(best.draft) - hardnessOf(CHASE))).toBeGreaterThan(0);
});

test('the same maze is never sold as harder or easier', () => {
  const level = levelOf(CHASE);
  for (const [, sense] of SENSES)
    expect(finish(finish(botGauge(level, sense)).judge(level)).proof).toBeUndefined();
});

test.each(SENSES)('a puzzle made %s truly takes more or fewer steps', (want, sense) => {
  const stepsOf = (maze) => fewestSteps(startGame(levelOf(maze)));
  const found = suggested({ draft: PUZZLE, want }, 2);
  expect(found.length).toBeGreaterThan(1);
  for (const { draft: variant, change } of found) {
    const [before, after] = [stepsOf(PUZZLE), stepsOf(variant)];
    expect(change.measure).toEqual({ code: 'steps', before, after });
    expect(Math.sign(after - before)).toBe(sense);
  }
});

test('nine in ten of the beatable reference puzzles can be made harder', () => {
  const beatable = cases.puzzles.filter(({ verdict }) => verdict === 'beatable');
  const answers = beatable.flatMap(({ maze, shortest }) =>
    suggested({ draft: draft(maze), want: 'harder' }, 1).map((best) => ({ best, shortest })),
  );
  expect(answers.length / beatable.length).toBeGreaterThanOrEqual(0.9);
  const longer = answers.filter(({ best }) => best.change.measure.code === 'steps');
  for (const { best, shortest } of longer) {
    expect(best.change.measure.before).toBe(shortest);
    expect(best.route.moves.length).toBeGreaterThanOrEqual(shortest + 2);
  }
}, 60_000);

test('a bare corridor is made harder though no wall can be added', () => {
  const corridor = draft('rules: puzzle', '', '#########', '#P     .#', '#########', '#########');
  const depthOf = (maze) => finish(puzzleDepth(levelOf(maze))).hardness;
  const [best] = suggested({ draft: corridor, want: 'harder' }, 1);
  expect(best.route.moves.length).toBeGreaterThanOrEqual(8);
  expect(depthOf(best.draft)).toBeGreaterThan(depthOf(corridor));
});

test.each([
  ['chase', CHASE, { left: 0, top: 0, right: 9, bottom: 17 }],
  ['puzzle', PUZZLE, { left: 1, top: 3, right: 5, bottom: 6 }],
])('a selection limits where a %s changes', (_, maze, within) => {
  const [best] = suggested({ draft: maze, want: 'harder', within }, 1);
  expect(best.changed.every((cell) => contains(within, pointOf(maze, cell)))).toBe(true);
});

test.each(['openings', 'closings'])('%s keep the mirror, and add no dead end or room', (lead) => {
  const maze = layout(28, 31, 4, true);
  const remodelled = remodeller(levelOf(maze), 1, {});
  for (const strength of [1, 2, 3, 5, 8]) {
    const edit = remodelled([lead], strength);
    expect(edit.size).toBeGreaterThan(0);
    const { cells } = edited(maze, edit);
    const isOpen = (cell) => cells[cell] !== Tile.wall;
    const pellets = [...cells.keys()].filter((cell) => cells[cell] === Tile.pellet);
    const faults = pellets.filter(
      (cell) =>
        !isOpen(cell + 27 - 2 * (cell % 28)) ||
        [1, -1, 28, -28].filter((step) => isOpen(cell + step)).length < 2 ||
        [1, 28, 29].every((step) => isOpen(cell + step)),
    );
    expect(faults).toEqual([]);
  }
});

test('a puzzle that cannot be won, or a maze with errors, is not reshaped', () => {
  const lost = draft('rules: puzzle', '', '######', '#P U.#', '######');
  expect(suggested({ draft: lost, want: 'harder' })).toEqual([]);
  expect(suggested({ draft: draft('####', '#..#', '####'), want: 'easier' })).toEqual([]);
});
