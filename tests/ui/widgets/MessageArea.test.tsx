import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MessageArea } from '../../../src/ui/widgets/MessageArea';
import { announce, toast } from '../../../src/ui/widgets/toasts';

const shown = () => screen.queryAllByRole('paragraph').map((item) => item.firstChild.textContent);

beforeEach(() => {
  vi.useFakeTimers();
  render(<MessageArea />);
});
afterEach(() => {
  act(() => void vi.runAllTimers());
  vi.useRealTimers();
});

test('only the last three messages show, and a repeat shows once', () => {
  act(() => ['A', 'B', 'C', 'D', 'C'].forEach((text) => toast(text)));
  expect(shown()).toEqual(['B', 'D', 'C']);
});

test('a message with an action outlasts a plain one, and goes when that is taken', () => {
  const run = vi.fn();
  act(() => void toast('Copied'));
  act(() => void toast('Deleted', { label: 'Undo', run }));
  act(() => void vi.advanceTimersByTime(5000));
  expect(shown()).toEqual(['Deleted']);
  fireEvent.click(screen.getByRole('button', { name: 'Undo' }));
  expect(run).toHaveBeenCalledOnce();
  expect(shown()).toEqual([]);
});

test('a repeated announcement changes the text, so that it is read again', () => {
  act(() => announce('Wall'));
  const first = screen.getByText('Wall').textContent;
  act(() => announce('Wall'));
  expect(screen.getByText('Wall').textContent).not.toBe(first);
});
