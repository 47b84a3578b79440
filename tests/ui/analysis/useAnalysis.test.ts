import { act, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { jobRunner } from '../../../src/ui/analysis/jobRunner';
import { searches } from '../../../src/ui/analysis/searches';
import { useAnalysis } from '../../../src/ui/analysis/useAnalysis';
import { level } from '../../support/mazes';

let jobs;
let pellets = 0;
const newMaze = () => level(`P${'.'.repeat(++pellets)}`);
const route = (timeMs) => ({ verdict: { verdict: 'beatable', moves: 'R', timeMs } });
const pass = (ms) => act(() => void vi.advanceTimersByTime(ms));

function show(maze) {
  const screen = renderHook((shown) => useAnalysis(shown), { initialProps: maze });
  pass(0);
  return screen;
}

beforeEach(() => {
  vi.useFakeTimers();
  jobs = [];
  vi.spyOn(jobRunner, 'start').mockImplementation((_, { effort }, onUpdate, onEnd) => {
    const job = {
      effort,
      report: (found) => act(() => onUpdate(found)),
      end: (succeeded) => act(() => onEnd(succeeded)),
      cancelled: false,
    };
    jobs.push(job);
    return () => (job.cancelled = true);
  });
});
afterEach(() => vi.useRealTimers());

test('the next screen has the route at once, from the search that is still running', () => {
  const maze = newMaze();
  const editor = show(maze);
  jobs[0].report({ verdict: { verdict: 'unknown' } });
  act(() => searches.of(maze).startHarder(maze));
  jobs[1].report(route(900));
  editor.unmount();
  pass(1000);
  const play = show({ ...maze, name: 'Renamed' });
  expect(play.result.current).toMatchObject(route(900));
  pass(60_000);
  jobs[1].end(true);
  expect(play.result.current.end).toBe('done');
  expect(jobs).toMatchObject([{ effort: 1 }, { effort: 8, cancelled: false }]);
});

test('two screens share one search, which stops a while after the last has gone', () => {
  const maze = newMaze();
  const [editor, share] = [show(maze), show(maze)];
  share.unmount();
  pass(60_000);
  expect(jobs).toMatchObject([{ cancelled: false }]);
  editor.unmount();
  pass(60_000);
  expect(jobs).toMatchObject([{ cancelled: true }]);
});

test('an edit stops the search, and undoing it brings back the best route so far', () => {
  const maze = newMaze();
  const editor = show(maze);
  jobs[0].report(route(500));
  editor.rerender(newMaze());
  expect(editor.result.current.verdict).toBeUndefined();
  pass(0);
  expect(jobs[0].cancelled).toBe(true);
  editor.rerender(maze);
  pass(0);
  jobs[2].report(route(900));
  expect(editor.result.current).toMatchObject(route(500));
  jobs[2].report(route(400));
  expect(editor.result.current).toMatchObject(route(400));
});

test('a search that could not run is tried again, no harder', () => {
  const maze = newMaze();
  const { result } = show(maze);
  jobs[0].end(false);
  expect(result.current.end).toBe('failed');
  act(() => searches.of(maze).startHarder(maze));
  expect([result.current.end, jobs[1].effort]).toEqual([undefined, 1]);
});

test('starting a search is no news, so it renders nothing', () => {
  const maze = newMaze();
  const render = vi.fn(() => useAnalysis(maze));
  renderHook(render);
  pass(0);
  expect(jobs).toHaveLength(1);
  expect(render).toHaveBeenCalledTimes(1);
});
