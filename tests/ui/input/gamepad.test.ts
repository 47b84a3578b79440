import { expect, test, vi } from 'vitest';
import { claimGamepad } from '../../../src/ui/input/gamepad';
import { watchGamepads } from '../../../src/ui/input/watchGamepads';

test('an axis that rests at one end steers nothing, and leaves the other free', () => {
  vi.useFakeTimers();
  const pad = { index: 0, id: 'Adapter', axes: [-1, -1], buttons: [] };
  navigator.getGamepads = () => [pad];
  const pressed = [];
  claimGamepad((input, held) => held && pressed.push(input) > 0);
  watchGamepads();
  dispatchEvent(new Event('gamepadconnected'));
  const tilt = (...axes) => {
    pad.axes = axes;
    vi.advanceTimersByTime(100);
    return pressed.splice(0);
  };
  expect(tilt(-1, -1)).toEqual([]);
  expect(tilt(0, -1)).toEqual([]);
  expect(tilt(0.8, -1)).toEqual(['right']);
  expect(tilt(0, 0)).toEqual([]);
  expect(tilt(0, -1)).toEqual(['up']);
});
