import { expect, test } from 'vitest';
import { currentPlace, sittingAfterWin, sittingAt } from '../../../src/game/campaign/sitting';

const SERIES = [3, 3, 3].map((lives) => ({ rules: { lives } }));
const carry = { score: 50, lives: 2 };
const [AT_TWO, AT_THREE] = [1, 2].map((stage) => ({ cleared: [], stage, carry }));

test('the stored place is followed until another maze is chosen or a game begins', () => {
  const stageWith = (sitting) => currentPlace(SERIES, AT_THREE, sitting).stage;
  expect(stageWith(sittingAt(AT_TWO, { stage: 1 }))).toBe(2);
  expect(stageWith(sittingAt(AT_TWO, { stage: 0 }))).toBe(0);
  expect(stageWith({ playing: { stage: 1 } })).toBe(1);
});

test('a win carries on what it left, and practice only what it brought', () => {
  const left = { score: 90, lives: 1 };
  expect(sittingAfterWin(SERIES, AT_TWO, left).next).toEqual({ stage: 2, carry: left });
  expect(sittingAfterWin(SERIES, AT_TWO, 'practice').next).toEqual({ stage: 2, carry });
  expect(sittingAfterWin(SERIES, AT_THREE, left).next).toBeUndefined();
});
