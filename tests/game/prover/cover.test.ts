import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../../../src/game/engine/start';
import { validate } from '../../../src/game/level/levelMap';
import { PRESETS } from '../../../src/game/level/rules';
import { forEachSafeStep } from '../../../src/game/prover/choices';
import { canCover, cover } from '../../../src/game/prover/cover';
import { searchEveryState } from '../../../src/game/prover/everyState';
import { KeyTable } from '../../../src/game/prover/keyTable';
import { checkRoute } from '../../../src/game/prover/route';
import { stateKey } from '../../../src/game/engine/stateKey';
import { finish } from '../../../src/game/work';
import { bruteForce } from '../../support/bruteForce';
import { draft } from '../../support/mazes';

const smallStart = (tiles) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(...tiles.split('')), { minLength: 15, maxLength: 15 }),
      fc.uniqueArray(fc.nat(14), { minLength: 2, maxLength: 2 }),
      fc.constantFrom(PRESETS.terminal, PRESETS.puzzle, { ...PRESETS.classic, playerStepMs: 100 }),
    )
    .map(([chars, [player, ghost], preset]) => {
      const rows = chars.with(player, 'P').with(ghost, 'G').join('').match(/.{5}/g);
      const rules = { ...preset, frightMs: 600 };
      const maze = validate({ ...draft('rules: puzzle', '', ...rows), rules }).level;
      return maze && startGame(maze);
    })
    .filter((start) => start && canCover(start));

test.each([
  ['plain mazes', '####__....'],
  ['mazes with power pellets and gadgets', '######____......*W/>~!=U'],
])('chains of components are exact both ways on %s', (_, tiles) => {
  const seen = { won: 0, unsafe: 0, chain: 0 };
  fc.assert(
    fc.property(smallStart(tiles), (start) => {
      const end = finish(cover(start));
      const space = { forEachStep: forEachSafeStep, keyOf: (state) => stateKey(state) };
      const inFull = finish(searchEveryState(start, space));
      expect(end.outcome).toBe(inFull.outcome === 'won' ? 'won' : 'impossible');
      if (end.outcome === 'won') checkRoute(start, end.moves);
      expect(end.outcome === 'won' || !bruteForce(start.board.level, 8)).toBe(true);
      seen[end.outcome === 'won' ? 'won' : end.cells.length > 0 ? 'unsafe' : 'chain']++;
    }),
    { seed: 3, numRuns: 150 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThanOrEqual(5);
});

test('a key table numbers each key once, however many there are', () => {
  const table = new KeyTable();
  const keys = Array.from({ length: 30_000 }, (_, at) => `key ${at}`);
  for (const round of [keys, keys])
    expect(round.every((key, at) => table.numberOf(key) === at)).toBe(true);
  expect(table.size).toBe(keys.length);
});
