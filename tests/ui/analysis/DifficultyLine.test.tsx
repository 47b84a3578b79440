import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { DifficultyLine } from '../../../src/ui/analysis/DifficultyLine';

const chase = (grade, wins, tightness) => ({ grade, runs: 200, wins, tightness, deaths: [] });

test.each([
  [undefined, 0, 'Estimating difficulty…'],
  [chase('easy', 190, 0.1), 1, 'Easy (estimate: most bots win first time)'],
  [chase('expert', 34, 0.6), 4, 'Expert (estimate: bots need about 6 tries, with close calls)'],
  [chase('brutal', 0, 0.6), 5, 'Brutal (estimate: no bot won in 200 tries)'],
  [{ grade: 'easy', steps: 1, deadEnds: 0 }, 1, 'Easy (estimate: 1 step, straightforward)'],
  [{ grade: 'hard', steps: 29, deadEnds: 31 }, 3, 'Hard (estimate: 29 steps, far from obvious)'],
])('%#: the line lights a bar for each grade, and says why', (difficulty, lit, text) => {
  const { container } = render(<DifficultyLine difficulty={difficulty} />);
  expect(container.textContent).toBe(text);
  expect(container.querySelectorAll('[data-on=true]')).toHaveLength(lit);
});
