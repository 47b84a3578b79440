import { expect, test, vi } from 'vitest';
import { prepareSound } from '../../../src/ui/sound/sound';

test('the device is opened once, after the task that shows the maze', () => {
  vi.useFakeTimers();
  let opened = 0;
  class AudioContext {
    number = ++opened;
    createGain = () => ({ connect() {} });
  }
  vi.stubGlobal('AudioContext', AudioContext);

  prepareSound();
  prepareSound();
  expect(opened).toBe(0);
  vi.advanceTimersByTime(1);
  expect(opened).toBe(1);
});
