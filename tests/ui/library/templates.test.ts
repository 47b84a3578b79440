import { expect, test } from 'vitest';
import { estimateDifficulty } from '../../../src/game/difficulty/difficulty';
import { draftOf } from '../../../src/game/level/draft';
import { validate } from '../../../src/game/level/levelMap';
import { finish } from '../../../src/game/work';
import { KINDS, SIZES } from '../../../src/ui/library/newMaze/templates';

test.each(Object.entries(SIZES))('a newcomer can win the %s room', (_, { width, height }) => {
  const { rules, templates } = KINDS.chase;
  const room = Object.fromEntries(templates).chaseRoom(width, height);
  const { level } = validate(draftOf(room, { rules }));
  expect(level.ghosts).toHaveLength(1);
  expect(finish(estimateDifficulty(level, 1, 40)).grade).toMatch(/easy|medium/);
});
