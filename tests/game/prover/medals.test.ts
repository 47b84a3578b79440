import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/game/level/rules';
import { medalTimes } from '../../../src/game/prover/medalTimes';

test('no medal allows longer than the time limit', () => {
  expect(medalTimes(1000, { ...PRESETS.classic, timeLimitMs: 3500 })).toEqual([
    { medal: 'gold', timeMs: 3000 },
    { medal: 'silver', timeMs: 3500 },
  ]);
});
