import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMoment, step } from '../../../src/game/engine/engine';
import { keyOfMove } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { anyMoves, level } from '../../support/mazes';

const anyCrowd = fc
  .record({
    rules: fc.constantFrom('classic', 'arcade'),
    eaten: fc.constantFrom('far', 'home'),
    playerStepMs: fc.integer({ min: 100, max: 900 }),
    ghostStepMs: fc.integer({ min: 20, max: 300 }),
    frightenedStepMs: fc.integer({ min: 20, max: 300 }),
    frightMs: fc.integer({ min: 0, max: 6000 }),
    lives: fc.constant(9),
  })
  .chain((rules) =>
    fc
      .integer({ min: 25, max: 255 })
      .map((ghosts) =>
        level(
          ...Object.entries(rules).map(([name, value]) => `${name}: ${value}`),
          `*P${'*.'.repeat(19)}`,
          ...Array(6).fill('*.#.'.repeat(10)),
          '.'.repeat(40),
          ...'GABCDE'.repeat(43).slice(0, ghosts).padStart(280, '.').match(/.{40}/g),
        ),
      ),
  );

test('a crowd plays the same game step by step as moment by moment', () => {
  const heard = new Set();
  fc.assert(
    fc.property(anyCrowd, anyMoves, (maze, moves) => {
      const [stepped, scanned] = [startGame(maze), startGame(maze)];
      const events = [[], []];
      for (const key of Array.from(moves.slice(0, 60), keyOfMove)) {
        step(stepped, key, (event) => events[0].push([event, stepped.time]));
        const hear = (event) => events[1].push([event, scanned.time]);
        while (scanned.status === 'playing' && !playMoment(scanned, key, hear));
      }
      expect({ ...stepped, board: 0 }).toEqual({ ...scanned, board: 0 });
      expect(events[0]).toEqual(events[1]);
      for (const [{ type }] of events[0]) heard.add(type);
    }),
    { seed: 3, numRuns: 60 },
  );
  expect([...heard]).toEqual(expect.arrayContaining(['ghost', 'caught', 'power']));
});
