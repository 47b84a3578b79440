import { expect, test } from 'vitest';
import { BACKGROUND, synthesise, TUNES } from '../../../src/ui/sound/tunes';

const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

test.each(['slide', 'arrow', 'patrol'])('%s is far softer than a pellet', (tune) => {
  expect(peakOf(synthesise(tune, 48_000))).toBeLessThan(0.4 * peakOf(synthesise('pellet', 48_000)));
});

test.each(Object.keys(TUNES))('%s is audible, does not clip, and ends without a click', (tune) => {
  const samples = synthesise(tune, 48_000);
  const peak = peakOf(samples);
  expect(peak).toBeGreaterThan(tune in BACKGROUND ? 0.04 : 0.2);
  expect(peak).toBeLessThan(0.5);
  expect(Math.abs(samples.at(-1))).toBeLessThan(0.001);
});
