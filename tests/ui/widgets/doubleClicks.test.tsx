import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { guardDoubleClicks } from '../../../src/ui/widgets/doubleClicks';

guardDoubleClicks();
document.elementFromPoint = () => screen.getByRole('button');

test.each([
  ['Rewind', 0, 0],
  ['Rewind', 40, 1],
  ['Play', 0, 1],
])(
  'after a click on Play, a press on %s, %i px away, is heard %i times',
  (name, clientX, times) => {
    const onPress = vi.fn();
    const buttonCalled = (label) => (
      <button key={label} onPointerDown={onPress}>
        {label}
      </button>
    );
    const { rerender } = render(buttonCalled('Play'));
    fireEvent.click(screen.getByRole('button'), { detail: 1, clientX: 0, clientY: 0 });
    rerender(buttonCalled(name));
    fireEvent.pointerDown(screen.getByRole('button'), {
      pointerType: 'mouse',
      clientX,
      clientY: 0,
    });
    expect(onPress).toHaveBeenCalledTimes(times);
  },
);
