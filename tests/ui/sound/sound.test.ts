import { expect, test, vi } from 'vitest';
import { playSound, unlockSoundOnGestures } from '../../../src/ui/sound/sound';

test('sounds that were blocked are dropped, and a gesture lets later ones play, short of a din', async () => {
  vi.useFakeTimers();
  let [inGesture, allowed, started] = [false, false, 0];
  const waiting = [];
  // As Safari's: it first starts only inside a gesture, and keeps every other request waiting.
  class AudioContext {
    state = 'suspended';
    sampleRate = 8000;
    createGain = () => ({ gain: { value: 1 }, connect() {} });
    createBuffer = () => ({ copyToChannel() {} });
    createBufferSource = () => ({ connect() {}, start: () => started++ });
    suspend = async () => (this.state = 'suspended');
    resume = () =>
      new Promise((resolve) => {
        waiting.push(resolve);
        if (!(allowed ||= inGesture)) return;
        this.state = 'running';
        for (const done of waiting.splice(0)) done();
      });
  }
  vi.stubGlobal('AudioContext', AudioContext);
  const liftFinger = (counts) => {
    inGesture = counts;
    dispatchEvent(new Event('touchend'));
    inGesture = false;
  };
  const eatAndWait = async (ms) => {
    playSound('pellet');
    await vi.advanceTimersByTimeAsync(ms);
    return started;
  };
  unlockSoundOnGestures();

  liftFinger(false);
  for (let pellet = 0; pellet < 5; pellet++) expect(await eatAndWait(300)).toBe(0);
  liftFinger(true);
  expect(await eatAndWait(10_000)).toBe(1);
  expect(await eatAndWait(10)).toBe(2);

  // Twenty patrollers, each turning ten times a second for two seconds.
  for (let turn = 0; turn < 400; turn++) {
    playSound('patrol');
    await vi.advanceTimersByTimeAsync(5);
  }
  expect(started).toBe(2 + 3);
});
