import { expect, test } from 'vitest';
import { startGame } from '../../../src/game/engine/start';
import { RIGHT } from '../../../src/game/geometry';
import { PRESETS } from '../../../src/game/level/rules';
import { medalTimes } from '../../../src/game/prover/medalTimes';
import { Run } from '../../../src/game/run/run';
import { outcomeOf } from '../../../src/ui/play/outcome';
import { gapText, medalInReach } from '../../../src/ui/play/readings';
import { level } from '../../support/mazes';

test('each medal drains over its own stretch of time, and then gives way to the next', () => {
  const run = new Run(startGame(level('#P.#')));
  const targets = medalTimes(10_000, PRESETS.classic);
  const at = (time) => (run.advanceTo(time), medalInReach(targets, run));
  expect(at(7000)).toEqual({ medal: 'gold', timeMs: 14_000, left: 0.5 });
  expect(at(14_000)).toMatchObject({ medal: 'gold', left: 0 });
  expect(at(15_000)).toEqual({ medal: 'silver', timeMs: 19_000, left: 0.8 });
  expect(at(28_001)).toBeUndefined();
});

test('by turns gold is gone once par is spent without a win, and stays with one', () => {
  const after = (...keys) => {
    const run = new Run(startGame(level('rules: puzzle', '', '#P..#')));
    for (const key of keys) run.takeStep(key);
    return medalInReach(medalTimes(150, PRESETS.puzzle), run).medal;
  };
  expect([after(RIGHT), after(RIGHT, RIGHT), after(RIGHT, -1)]).toEqual(['gold', 'gold', 'silver']);
});

test('a gap has its sign, in seconds or steps', () => {
  expect([-1320, 0, 130, 123_400].map((ms) => gapText(PRESETS.classic, ms))).toEqual([
    '-1.3',
    '0.0',
    '+0.1',
    '+123',
  ]);
  expect(gapText(PRESETS.puzzle, -300)).toBe('-2');
});

const outcome = (result, former) =>
  outcomeOf(result, former, { parMs: 10_000, score: 900 }, PRESETS.classic);

test('a first win has a new medal, no record to beat, and so far to go', () => {
  expect(outcome({ score: 740, timeMs: 15_500 }, undefined)).toMatchObject({
    medal: 'silver',
    isNewMedal: true,
    isBestTime: false,
    isBestScore: false,
    nextMedal: { medal: 'gold', byMs: 1500 },
    starShortBy: 160,
  });
});

test('what an old record had already earned is not new', () => {
  expect(outcome({ score: 940, timeMs: 12_000 }, { score: 940, timeMs: 13_000 })).toMatchObject({
    medal: 'gold',
    star: true,
    isNewMedal: false,
    isNewStar: false,
    isBestTime: true,
    isBestScore: false,
    nextMedal: undefined,
  });
});

test('a loss earns nothing, however high its score', () => {
  expect(outcome({ score: 2000 }, { score: 10 })).toMatchObject({
    medal: undefined,
    star: false,
    isBestScore: true,
    starShortBy: undefined,
  });
});
