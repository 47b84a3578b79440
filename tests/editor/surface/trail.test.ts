import { expect, test } from 'vitest';
import { flipAcross, flipDown, turnClockwise } from '../../../src/editor/edits/pieces';
import { linesUp } from '../../../src/editor/surface/trail';
import { draft } from '../../support/mazes';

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
