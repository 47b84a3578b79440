import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PlayHead } from '../../../src/ui/play/PlayHead';
import { level } from '../../support/mazes';

test.each([
  ['', 'Classic rules'],
  ['<b>Ann</b>', 'By <b>Ann</b>'],
  ['שרה 2', 'By \u2068שרה 2\u2069'],
])('the author "%s" stays text, and cannot reorder the line', (author, line) => {
  render(<PlayHead level={{ ...level('P.'), author }} />);
  expect(screen.getByRole('paragraph').textContent).toBe(line);
});
