import { expect, test } from 'vitest';
import { flipAcross, flipDown, turnClockwise } from '../../../src/editor/edits/pieces';
import { legsOf, linesUp } from '../../../src/editor/surface/trail';
import { trailOf } from '../../../src/game/run/trail';
import { draft, level } from '../../support/mazes';

const played = draft('P..', '.#.', '..G');
const trail = [[0, 1, 2]];

test.each([
  ['unchanged', played, true],
  ['changed off the trail', draft('P..', '.##', 'G.*'), true],
  ['walled across the trail', draft('P#.', '.#.', '..G'), false],
  ['resized', draft('P..', '.#.'), false],
  ['flipped left-right', flipAcross(played), false],
  ['flipped top-bottom', flipDown(played), false],
  ['turned', turnClockwise(played), false],
  ['flipped and then changed', draft('..P', '.#.', 'G*.'), false],
])('the last run on a maze that is %s', (_, edited, expected) => {
  expect(linesUp(trail, played, edited)).toBe(expected);
});

test.each([
  [
    'through a portal',
    ['P1#1.'],
    'RR',
    [
      [0, 1],
      [3, 4],
    ],
    [[1, 3]],
  ],
  [
    'between twins that touch',
    ['P11.'],
    'RR',
    [
      [0, 1],
      [2, 3],
    ],
    [[1, 2]],
  ],
  ['through a tunnel', ['P#.'], 'L', [[0], [2]], []],
])('a route %s is drawn as it was walked', (_, rows, moves, walks, jumps) => {
  const maze = level('rules: puzzle', 'tunnels: on', ...rows);
  expect(legsOf(maze, trailOf(maze, moves)[0])).toEqual({ walks, jumps });
});
