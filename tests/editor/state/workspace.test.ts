import { expect, test } from 'vitest';
import { workspace } from '../../../src/editor/state/workspace';
import { recordOf } from '../../../src/ui/storage/records';
import { draft } from '../../support/mazes';

const leavesUnasked = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
const MAZE = draft('#P.#');
const open = () => workspace().openSession(MAZE, { record: recordOf(MAZE), saved: true });

test('unread text outlasts any number of other mazes, and is asked about before a reload', () => {
  const first = open();
  expect(leavesUnasked()).toBe(true);
  first.store.getState().typeText('#P.?', false);
  const second = open();
  Array.from({ length: 6 }, open);
  expect(workspace().sessionFor(first.id)).toBe(first);
  expect(workspace().sessionFor(second.id)).toBeUndefined();
  expect(leavesUnasked()).toBe(false);
  first.store.getState().typeText('#P.#', false);
  expect(leavesUnasked()).toBe(true);
});
