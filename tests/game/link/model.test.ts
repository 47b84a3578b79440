import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { GADGET_PRIORS, PRIORS } from '../../../src/game/link/priors';
import { SMALL_PRIORS } from '../../../src/game/link/smallPriors';

test('every number of the priors is that of link format 1', () => {
  const numbers = JSON.stringify(Object.values(PRIORS).map((clues) => Object.values(clues)));
  expect(createHash('sha256').update(numbers).digest('hex')).toBe(
    '3fe0ce2f4297d114d4a9966847521412e7615f75d27f24dea94d3d3bc5b07723',
  );
});

test('the two questions that share a list of cases have the same clues', () => {
  expect(Object.keys(PRIORS.pellet)).toEqual(Object.keys(PRIORS.rare));
});

test('so is every number of the priors for gadgets and for small mazes', () => {
  const numbers = JSON.stringify([GADGET_PRIORS, SMALL_PRIORS]);
  expect(createHash('sha256').update(numbers).digest('hex')).toBe(
    '5f7f73b4d9d6260f29e7aae27d7d59cfa411b281a5d666ee778133e06ecb57cb',
  );
});
