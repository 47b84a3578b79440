import { act, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useThrottledText } from '../../../src/editor/panels/useThrottledText';
import { editing } from '../../support/editing';

const columnOf = (_, { cursor }) => String(cursor[0]);
const pass = (ms) => act(() => void vi.advanceTimersByTime(ms));

function showColumn(textOf = columnOf) {
  const { store, editor } = editing('P...................');
  const { result, unmount } = renderHook(() => useThrottledText(store, textOf));
  return { result, unmount, moveTo: (x) => act(() => editor().drag([[x, 0]])) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('during a stroke the words change only along with a move, a few times a second', () => {
  const { result, moveTo } = showColumn();
  const shown = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((x) => {
    moveTo(x);
    const withTheMove = result.current;
    pass(50);
    expect(result.current).toBe(withTheMove);
    return withTheMove;
  });
  expect(shown.join('')).toBe('111155559');
});

test('words that were held back are shown when the pointer rests', () => {
  const { result, moveTo } = showColumn();
  moveTo(1);
  moveTo(2);
  expect(result.current).toBe('1');
  pass(100);
  expect(result.current).toBe('2');
});

test('held words that have stopped changing wait for a move, and take no frame of their own', () => {
  const { result, moveTo } = showColumn((_, { cursor }) => String(Math.min(cursor[0], 2)));
  const shown = [1, 2, 3, 4, 5].map((x) => {
    moveTo(x);
    const withTheMove = result.current;
    pass(50);
    expect(result.current).toBe(withTheMove);
    return withTheMove;
  });
  expect(shown.join('')).toBe('11112');
});

test('no timer outlives the screen', () => {
  const { moveTo, unmount } = showColumn();
  moveTo(1);
  moveTo(2);
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});
