import { expect, test } from 'vitest';
import { synthesise, TUNES } from '../../../src/ui/sound/tunes';

test.each(Object.keys(TUNES))('%s is audible, does not clip, and ends without a click', (tune) => {
  const samples = synthesise(tune, 48_000);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.2);
  expect(peak).toBeLessThan(0.5);
  expect(Math.abs(samples.at(-1))).toBeLessThan(0.001);
});
