import { afterEach, expect, test, vi } from 'vitest';
import { RIGHT } from '../../../src/game/geometry';
import { finish } from '../../../src/game/work';
import { jobRunner } from '../../../src/ui/analysis/jobRunner';
import { JOBS } from '../../../src/ui/analysis/jobs';
import { watchForHopeless } from '../../../src/ui/play/hopeless';
import { level } from '../../support/mazes';
import { game, puzzle } from '../../support/playing';

const CRACK = puzzle('.P /.');
const WORKER_MS = 50;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function watched(maze) {
  vi.useFakeTimers();
  const asks = vi.spyOn(jobRunner, 'start').mockImplementation((name, input, onUpdate, onEnd) => {
    const timer = setTimeout(() => {
      finish(JOBS[name](input, onUpdate));
      onEnd(true);
    }, WORKER_MS);
    return () => clearTimeout(timer);
  });
  const playing = game(maze);
  const told = [];
  watchForHopeless(playing.store, (answer) => told.push(answer));
  return { ...playing, asks, told, answers: () => vi.advanceTimersByTime(5000) };
}

test('a hole behind is told, and untold by Undo or Restart', () => {
  const { play, take, told, answers } = watched(CRACK);
  for (const back of [play().undo, play().restart]) {
    take('RR');
    answers();
    expect(told.at(-1)).toBe(true);
    back();
    expect(told.at(-1)).toBe(false);
  }
});

test('an answer about a step that has been undone is never told', () => {
  const { play, take, told, answers } = watched(puzzle('.P> .'));
  take('R');
  play().undo();
  take('L');
  answers();
  expect(told).toEqual([false, false]);
});

test('nothing is asked where every step can be walked back', () => {
  const { take, asks } = watched(puzzle('.P$K .'));
  take('RRR');
  expect(asks).not.toHaveBeenCalled();
});

test('a chase asks only after a gadget, and again after a rewind that is too short', () => {
  const { play, pass, asks, told, answers } = watched(
    level('rules: classic', `.P${' '.repeat(9)}>${' '.repeat(30)}`),
  );
  play().press(RIGHT);
  pass(1000);
  expect(asks).not.toHaveBeenCalled();
  pass(2000);
  answers();
  expect([asks.mock.calls.length, told]).toEqual([1, [true]]);
  for (const [rewoundMs, isHopeless] of [
    [200, true],
    [1000, false],
  ]) {
    play().setRewinding(true);
    pass(rewoundMs);
    play().setRewinding(false);
    answers();
    expect(told.at(-1)).toBe(isHopeless);
  }
});
