import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/game/level/rules';
import { MazeFacts } from '../../../src/ui/play/MazeFacts';

const proved = { verdict: { verdict: 'beatable', moves: 'R', timeMs: 30_000 }, end: 'done' };

test('a proved route is kept apart from a person having cleared the maze', () => {
  const { rerender } = render(<MazeFacts rules={PRESETS.classic} analysis={proved} />);
  expect(screen.getByRole('status')).toHaveTextContent('Beatable. A route exists. Par 30.0 s.');
  expect(screen.getByText('No person has cleared it here yet.')).toBeVisible();
  expect(screen.getByRole('list')).toHaveTextContent('Gold 40 sSilver 53 sBronze 1:16');
  rerender(
    <MazeFacts rules={PRESETS.classic} analysis={proved} best={{ score: 1, timeMs: 61_250 }} />,
  );
  expect(screen.getByText('You have cleared it in 1:01.3.')).toBeVisible();
});

test('no verdict is called "no route found yet", with a way to search harder', () => {
  render(<MazeFacts rules={PRESETS.classic} analysis={{ verdict: { verdict: 'unknown' } }} />);
  expect(screen.getByRole('status')).toHaveTextContent('No route found yet.');
  expect(screen.getByRole('button', { name: 'Search harder' })).toBeEnabled();
});

test('by turns, medals and the best result are in steps, and gold is par', () => {
  const analysis = { verdict: { verdict: 'beatable', moves: 'RRRRR', timeMs: 600 }, end: 'done' };
  render(<MazeFacts rules={PRESETS.puzzle} analysis={analysis} best={{ timeMs: 900 }} />);
  expect(screen.getAllByRole('listitem')[0]).toHaveTextContent('Gold 5 steps');
  expect(screen.getByText('You have cleared it in 7 steps.')).toBeVisible();
});
