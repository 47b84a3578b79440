import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  hasPace,
  limitOf,
  longestLimit,
  nearestPace,
  PACES,
  withClock,
  withLimit,
  withPace,
  withSpeed,
} from '../../../src/editor/panels/ruleUnits';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { parseRule, formatRule, PRESETS, RULE_NAMES } from '../../../src/game/level/rules';
import { anyDraft, level } from '../../support/mazes';

const { arcade, puzzle } = PRESETS;
const SEEDED = { seed: 1 };

function expectStorable(rules) {
  for (const name of RULE_NAMES) expect(parseRule(name, formatRule(rules[name]))).toBe(rules[name]);
}

test.each([1, 2, 7])('a limit of %i steps allows that many in the engine, and no more', (steps) => {
  const outcome = (length) => {
    const corridor = level('rules: puzzle', `P${' '.repeat(length - 1)}W`);
    const game = startGame({ ...corridor, rules: withLimit(puzzle, steps) });
    return playMoves(game, 'R'.repeat(length)).status;
  };
  expect([outcome(steps), outcome(steps + 1)]).toEqual(['won', 'lost']);
});

test('from any rules, each control gives rules that can be stored and read as they were set', () => {
  fc.assert(
    fc.property(anyDraft, fc.constantFrom(...PACES), ({ rules }, pace) => {
      const paced = withPace({ ...rules, clock: 'turns' }, pace);
      expect([hasPace(paced, pace), nearestPace(paced)]).toEqual([true, pace]);
      const limited = [1, 2, longestLimit(rules)].map((limit) => withLimit(rules, limit));
      expect(limited.map(limitOf)).toEqual([1, 2, longestLimit(rules)]);
      const sped = [1, 15].map((speed) => withSpeed(rules, 'ghostStepMs', speed));
      [paced, ...limited, ...sped].forEach(expectStorable);
    }),
    SEEDED,
  );
});

test('a pace that changes the player’s step keeps the limit and the fright in steps', () => {
  const odd = withLimit({ ...puzzle, playerStepMs: 301, frightMs: 4 * 301 }, 12);
  const paced = withPace(odd, { moves: 2, steps: 1 });
  expect([limitOf(paced), paced.frightMs / paced.playerStepMs]).toEqual([12, 4]);
});

test('a slider that is dragged about and put back gives the preset again', () => {
  const drag = [3, 14.5, 1, 9.5, 7];
  expect(drag.reduce((rules, to) => withSpeed(rules, 'ghostStepMs', to), arcade)).toEqual(arcade);
});

test('changing the kind of game keeps tunnels and the designer’s own choices, but not speeds', () => {
  const own = { lives: 5, seed: 9 };
  const byTurns = withClock({ ...arcade, ...own, ghostStepMs: 99 }, 'turns');
  expect(byTurns).toEqual({ ...puzzle, ...own, tunnels: true });
  expect(withClock(byTurns, 'live')).toEqual({ ...arcade, ...own });
});

test('a limit keeps its number between a puzzle and a chase', () => {
  const chase = withClock(withLimit(PRESETS.puzzle, 30), 'live');
  expect([chase.timeLimitMs, limitOf(withClock(chase, 'turns'))]).toEqual([30_000, 30]);
});
