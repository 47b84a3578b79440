import { beforeEach, expect, test } from 'vitest';
import { PRESETS } from '../../../src/game/level/rules';
import { restoreBackup, writeBackup } from '../../../src/ui/storage/backup';
import { bestRuns, keepRun, MOST_MOVES, MOST_RUNS } from '../../../src/ui/storage/bestRuns';
import { bests, recordResult } from '../../../src/ui/storage/results';
import { withAwards } from '../../../src/ui/storage/withAwards';

const GOALS = { parMs: 10_000, score: 900 };
const awarded = (best) => withAwards(best, GOALS, PRESETS.arcade);
const EMPTY = { records: [], damaged: [], bin: [], unsaved: new Set() };

beforeEach(() => localStorage.clear());

test('a record kept without awards earns them, and none is taken away', () => {
  expect(awarded({ score: 900, timeMs: 14_000 })).toMatchObject({ medal: 'gold', star: true });
  expect(awarded({ score: 890, timeMs: 14_001 })).toEqual({
    score: 890,
    timeMs: 14_001,
    medal: 'silver',
  });
  const held = { score: 10, timeMs: 99_000, medal: 'gold', star: true };
  expect(awarded(held)).toEqual(held);
});

test('the score of a loss is the best score, but earns no star', () => {
  recordResult('maze', { score: 1200 });
  recordResult('maze', { score: 700, timeMs: 20_000 });
  expect(awarded(bests.get('maze'))).toMatchObject({ score: 1200, medal: 'bronze' });
  expect(awarded(bests.get('maze')).star).toBeUndefined();
  recordResult('maze', { score: 900, timeMs: 40_000 });
  expect(awarded(bests.get('maze'))).toMatchObject({ timeMs: 20_000, star: true });
});

test('the quicker run is kept, unless it is too long to keep', () => {
  keepRun('maze', { moves: 'RR', timeMs: 200, wonAt: 1 });
  keepRun('maze', { moves: 'LRR', timeMs: 300, wonAt: 2 });
  expect(bestRuns.get('maze')).toEqual({ moves: 'RR', timeMs: 200, wonAt: 2 });
  keepRun('maze', { moves: 'R', timeMs: 100, wonAt: 3 });
  keepRun('maze', { moves: 'R'.repeat(MOST_MOVES + 1), timeMs: 50, wonAt: 4 });
  expect(bestRuns.get('maze').moves).toBe('R');
});

test('the run of the maze that was won longest ago makes room', () => {
  for (let maze = 0; maze < MOST_RUNS; maze++)
    bestRuns.set(`${maze}`, { moves: 'R', timeMs: 1, wonAt: maze });
  keepRun('0', { moves: 'RR', timeMs: 2, wonAt: 1000 });
  keepRun('new', { moves: 'R', timeMs: 1, wonAt: 1001 });
  expect(bestRuns.entries()).toHaveLength(MOST_RUNS);
  expect(['0', '1', 'new'].map((maze) => !!bestRuns.get(maze))).toEqual([true, false, true]);
});

test('runs and awards travel in the library file', async () => {
  const run = { moves: 'RR', timeMs: 200, wonAt: 1 };
  const best = awarded({ score: 900, timeMs: 200 });
  keepRun('maze', run);
  recordResult('maze', best);
  const file = writeBackup(EMPTY);
  localStorage.clear();
  await restoreBackup({ list: async () => EMPTY, addAll: async () => {} }, file);
  expect([bestRuns.get('maze'), bests.get('maze')]).toEqual([run, best]);
});
