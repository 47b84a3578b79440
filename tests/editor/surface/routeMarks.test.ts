import { expect, test } from 'vitest';
import { Marker } from '../../../src/editor/surface/marker';
import { markRoute } from '../../../src/editor/surface/routeMarks';
import { record } from '../../../src/game/run/recording';
import { finish } from '../../../src/game/work';
import { level } from '../../support/mazes';

/** The columns that a route's line passes through the middle of. */
function columnsDrawn(maze, moves) {
  const columns = new Set();
  const note = (x) => x % 1 === 0.5 && columns.add(x - 0.5);
  const pen = { moveTo: note, lineTo: note };
  for (const name of ['setLineDash', 'beginPath', 'stroke', 'arc']) pen[name] = () => undefined;
  markRoute(new Marker(pen, maze, 4), finish(record(maze, moves)));
  return [...columns].sort((a, b) => a - b);
}

test('a route that loses a life is drawn again from the start', () => {
  const maze = level('rules: arcade', '', '#########', '#..P.. G#', '#########');
  expect(columnsDrawn(maze, 'RRLL')).toEqual([1, 2, 3, 4, 5]);
});

test('nothing is drawn after the last life is lost', () => {
  expect(columnsDrawn(level('rules: puzzle', '', '.PZ'), 'R')).toEqual([1, 2]);
});
