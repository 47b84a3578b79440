import { expect, test, vi } from 'vitest';
import { tune } from '../../../src/game/generator/tune';
import { clamp } from '../../../src/game/geometry';
import { gradeOf, GRADES } from '../../../src/game/level/grades';
import { PRESETS } from '../../../src/game/level/rules';
import { finish } from '../../../src/game/work';

/** Stands in for the bots, so that only the tuning is on trial. */
const hardnessOf = ({ rules }) => clamp(130 / rules.ghostStepMs - 0.2 - 0.08 * rules.lives, 0, 1);

vi.mock('../../../src/game/difficulty/difficulty', () => ({
  *estimateDifficulty(level) {
    yield 1;
    return { hardness: hardnessOf(level), grade: gradeOf(hardnessOf(level)) };
  },
}));

test.each(GRADES)('tuning for %s ends clear of the edges of that grade', (grade) => {
  const level = { rules: PRESETS.arcade };
  const hardness = hardnessOf(finish(tune(level, grade)));
  expect([gradeOf(hardness - 0.02), gradeOf(hardness + 0.02)]).toEqual([grade, grade]);
});
