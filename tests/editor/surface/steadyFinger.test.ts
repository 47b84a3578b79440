import fc from 'fast-check';
import { expect, test } from 'vitest';
import { steadyFinger } from '../../../src/editor/surface/steadyFinger';

const CELL_PIXELS = 13;

/** The cells meant by a finger that passes through these places. */
function cellsMeant(places, keepsLane = true) {
  const aim = steadyFinger(places[0], CELL_PIXELS, keepsLane);
  return [...new Set(places.map((place) => aim(place).join()))];
}

/** Places close together along straight legs. */
const through = (...corners) =>
  corners.slice(1).flatMap(([x, y], leg) => {
    const [fromX, fromY] = corners[leg];
    return Array.from({ length: 41 }, (_, at) => [
      fromX + ((x - fromX) * at) / 40,
      fromY + ((y - fromY) * at) / 40,
    ]);
  });

const between = (min, max) => fc.double({ min, max, noNaN: true });

test('a finger that strays into the next row still draws a straight wall', () => {
  fc.assert(
    fc.property(between(0.1, 0.9), between(0, 0.7), between(5, 12), (offset, wobble, period) => {
      const places = Array.from({ length: 150 }, (_, at) => [
        0.5 + at / 10,
        3 + offset + wobble * Math.sin((2 * Math.PI * at) / 10 / period),
      ]);
      expect(cellsMeant(places)).toEqual(Array.from({ length: 16 }, (_, x) => `${x},3`));
    }),
    { seed: 22 },
  );
});

test.each([
  [
    'a corner',
    [
      [0.5, 0.5],
      [2.5, 0.5],
      [2.5, 2.5],
    ],
    '0,0 1,0 2,0 2,1 2,2',
  ],
  [
    'a step of one cell',
    [
      [0.5, 0.5],
      [1.5, 0.5],
      [1.5, 1.5],
      [3.5, 1.5],
    ],
    '0,0 1,0 1,1 2,1 3,1',
  ],
  [
    'a turn back',
    [
      [0.5, 0.5],
      [2.5, 0.5],
      [2.5, 1.5],
      [0.5, 1.5],
    ],
    '0,0 1,0 2,0 2,1 1,1 0,1',
  ],
  [
    'a tap that rolls',
    [
      [0.95, 0.95],
      [1.2, 1.1],
    ],
    '0,0',
  ],
])('%s is drawn as it was meant', (_, corners, expected) => {
  expect(cellsMeant(through(...corners)).join(' ')).toBe(expected);
});

test('a slanting stroke is followed to within a cell, and exactly where only its end matters', () => {
  const slant = through([0.5, 0.5], [10.5, 5.5]);
  expect(cellsMeant(slant).at(-1)).toMatch(/^10,[45]$/);
  expect(cellsMeant(slant, false).at(-1)).toBe('10,5');
});
