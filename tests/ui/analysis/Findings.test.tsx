import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/game/level/rules';
import { VerdictLine } from '../../../src/ui/analysis/Findings';

const lineFor = (rules, verdict) =>
  render(
    <VerdictLine findings={{ verdict, end: 'done' }} rules={rules} />,
  ).container.textContent.replaceAll('\u00a0', ' ');

const route = { verdict: 'beatable', moves: 'RRRR', timeMs: 450 };
const impossible = (code) => ({ verdict: 'impossible', reason: { code }, cells: [] });

test('par is in steps by turns, and is called shortest only when proved', () => {
  expect(lineFor(PRESETS.puzzle, { ...route, shortest: true })).toBe(
    'Beatable. Par 4 steps. No route is shorter.',
  );
  expect(lineFor(PRESETS.puzzle, { ...route, shortest: false })).toMatch(/Par 4 steps\.$/);
  expect(lineFor(PRESETS.classic, { ...route, shortest: false })).toMatch(/Par [\d.]+ s\.$/);
});

test('lives are spoken of only where one is lost, or must be', () => {
  expect(lineFor(PRESETS.arcade, impossible('stuck'))).toBe(
    'Impossible. Every route gets stuck before the end.',
  );
  expect(lineFor(PRESETS.arcade, { ...route, livesLost: 0 })).not.toContain('losing');
  expect(lineFor(PRESETS.arcade, { ...route, livesLost: 1 })).toContain('Beatable, losing a life.');
  expect(lineFor(PRESETS.arcade, { ...route, livesLost: 2 })).toContain('losing 2 lives.');
  expect(lineFor(PRESETS.arcade, { verdict: 'unknown', needsALife: true })).toContain(
    'No route wins without losing a life.',
  );
});
