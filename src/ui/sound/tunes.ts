import type { GameEvent } from '../../game/engine/events';

/** Each of the game's events has the tune of its name. */
export type Tune = GameEvent['type'] | 'pelletAgain' | 'start';

/** A glide from one pitch to another, in hertz, over some seconds. */
type Note = readonly [from: number, to: number, seconds: number];

const notes = (seconds: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch) => [pitch, pitch, seconds]);

export const TUNES: Readonly<Record<Tune, readonly Note[]>> = {
  pellet: [[330, 470, 0.06]],
  pelletAgain: [[440, 300, 0.06]],
  power: [
    [180, 520, 0.12],
    [240, 700, 0.12],
    [320, 940, 0.18],
  ],
  ghost: [
    [1200, 300, 0.07],
    [400, 1500, 0.2],
  ],
  fruit: notes(0.07, 784, 988, 1319),
  life: notes(0.09, 659, 880, 659, 880, 1319),
  caught: [
    [0, 0, 0.2],
    [560, 420, 0.16],
    [470, 330, 0.16],
    [370, 240, 0.16],
    [260, 60, 0.34],
  ],
  won: [...notes(0.1, 392, 523, 587, 784, 698), ...notes(0.4, 1047)],
  portal: [
    [900, 200, 0.08],
    [200, 1100, 0.12],
  ],
  arrow: [[520, 700, 0.04]],
  key: notes(0.05, 1319, 1760, 2093),
  unlock: [[160, 140, 0.05], [0, 0, 0.03], ...notes(0.08, 587, 880)],
  switch: [
    [700, 700, 0.03],
    [220, 150, 0.12],
  ],
  slide: [[1500, 1750, 0.05]],
  crack: [[190, 70, 0.14]],
  treat: notes(0.06, 880, 1109, 1319, 1760),
  wayOpens: notes(0.08, 523, 784, 1047),
  wake: [
    [150, 170, 0.08],
    [260, 620, 0.12],
  ],
  patrol: [[130, 110, 0.03]],
  timeUp: [...notes(0.16, 330, 0, 330, 0), [330, 160, 0.4]],
  start: [...notes(0.14, 392, 494), ...notes(0.24, 740)],
};

/** A soft, flute-like wave: a sine with a little of its third harmonic, plucked and faded. */
export function synthesise(tune: Tune, sampleRate: number): Float32Array<ArrayBuffer> {
  const lengths = TUNES[tune].map(([, , seconds]) => Math.round(seconds * sampleRate));
  const samples = new Float32Array(lengths.reduce((sum, length) => sum + length));
  let [at, angle] = [0, 0];
  TUNES[tune].forEach(([from, to], note) => {
    for (let sample = 0; sample < lengths[note]; sample++) {
      const through = sample / lengths[note];
      angle += (2 * Math.PI * (from + (to - from) * through)) / sampleRate;
      const loudness = Math.min(1, sample / (0.004 * sampleRate)) * (1 - through ** 2);
      samples[at++] = 0.3 * loudness * (Math.sin(angle) + 0.25 * Math.sin(3 * angle));
    }
  });
  return samples;
}
