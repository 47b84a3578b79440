import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { Briefing } from '../../../src/ui/play/Briefing';
import { GadgetHints } from '../../../src/ui/play/GadgetHints';
import { level } from '../../support/mazes';
import { game, puzzle } from '../../support/playing';

vi.mock('../../../src/ui/board/TileIcon', () => ({ TileIcon: () => null }));
beforeEach(() => localStorage.clear());

test.each([
  [['rules: classic'], ''],
  [['rules: arcade'], ''],
  [['rules: terminal'], ''],
  [['ghostStepMs: 100'], 'Ghosts are faster than you.'],
  [['frightMs: 0'], 'Power pellets do not scare the ghosts.'],
  [['frightMs: 1500', 'timeLimitMs: 30000'], 'Time limit: 30 s. Power pellets last only 1.5 s.'],
  [['turning: direct'], 'Steering into a wall stops you.'],
  [['tunnels: on'], 'Leave by one edge to come in at the other.'],
  [
    ['rules: puzzle', 'ghostStepMs: 75', 'timeLimitMs: 1500'],
    'By turns: ghosts move only when you do. You have 11 steps. Ghosts take 2 steps to your 1. Power pellets last 9 steps.',
  ],
])('%j is told as "%s"', (rules, words) => {
  const { container } = render(<Briefing level={level(...rules, 'P.*.G')} />);
  expect(container.textContent.replace(/\s/g, ' ')).toBe(words);
});

test('a rule that the maze gives no chance to matter is left out', () => {
  const maze = level('ghostStepMs: 100', 'frightMs: 0', 'tunnels: on', '####', '#P*#', '####');
  expect(render(<Briefing level={maze} />).container).toBeEmptyDOMElement();
});

test('the note stays text, and a pack names the author', () => {
  render(<Briefing level={puzzle('author: Ann', 'note: <b>Hi</b>', 'P W')} signed />);
  expect(screen.getByText('<b>Hi</b>')).toHaveAttribute('dir', 'auto');
  expect(screen.getByText('By Ann')).toBeVisible();
  expect(screen.getByText(/Reach the way out/)).toBeVisible();
});

test('hints come one at a time as gadgets are met, once, and can be found again', async () => {
  const maze = puzzle('PK     @ W');
  const first = game(maze);
  const { unmount } = render(<GadgetHints store={first.store} level={maze} />);
  const hint = () => screen.getByRole('paragraph');
  expect(hint()).toHaveTextContent('Each key opens one lock.');
  act(() => first.take('R'));
  act(() => first.take('RRRR'));
  expect(hint()).toHaveTextContent('A lock is a wall');
  unmount();
  render(<GadgetHints store={game(maze).store} level={maze} />);
  // The way out is still new, but the briefing has explained it.
  expect(hint()).toHaveTextContent('Pick a picture');
  await userEvent.click(screen.getByRole('button', { name: 'Way out' }));
  expect(hint()).toHaveTextContent('reach the way out');
  await userEvent.click(screen.getByRole('button', { name: 'Key' }));
  expect(hint()).toHaveTextContent('Each key opens one lock.');
});
