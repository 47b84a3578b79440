import { beforeEach, expect, test, vi } from 'vitest';
import { Session } from '../../../src/editor/state/session';
import { recordOf } from '../../../src/ui/storage/library';
import { MazeStore } from '../../../src/ui/storage/mazeStore';
import { draft } from '../../support/mazes';
import { emptyStorage, fillStorage } from '../../support/storage';

beforeEach(emptyStorage);

const MAZE = draft('P.');
const rename = (session, name) => session.store.getState().edit((before) => ({ ...before, name }));
const reaches = (session, status) =>
  vi.waitFor(() => expect(session.saving.getState().status).toBe(status));

async function twoEditors() {
  const mazes = new MazeStore();
  const record = await mazes.save(recordOf(MAZE));
  return { mazes, left: new Session(mazes, MAZE, record), right: new Session(mazes, MAZE, record) };
}

test('a clean editor follows the other, and can go on from there', async () => {
  const { mazes, left, right } = await twoEditors();
  rename(left, 'One');
  await vi.waitFor(() => expect(right.store.getState().draft.name).toBe('One'));
  rename(right, 'Two');
  await reaches(right, 'saved');
  expect((await mazes.list()).records).toMatchObject([{ name: 'Two' }]);
});

test('edits that cross are both kept, and each editor stays on its own', async () => {
  const { mazes, left, right } = await twoEditors();
  rename(left, 'Left');
  rename(right, 'R');
  rename(right, 'Right');
  await reaches(right, 'saved');
  expect([(await mazes.get(left.id)).name, (await mazes.get(right.id)).name]).toEqual([
    'Left',
    'Right',
  ]);
  expect((await mazes.list()).records).toHaveLength(2);
});

test('it says saved only after a write has succeeded', async () => {
  const { left } = await twoEditors();
  const full = fillStorage();
  rename(left, 'Lost?');
  expect(left.saving.getState().status).toBe('saving');
  await reaches(left, 'failed');
  full.mockRestore();
  left.save();
  await reaches(left, 'saved');
});

test('a maze deleted elsewhere is no longer called saved', async () => {
  const { mazes, left } = await twoEditors();
  await mazes.remove(left.id);
  await reaches(left, 'unsaved');
  expect(left.store.getState().draft).toEqual(MAZE);
});

test('a maze from a link joins the library only when changed', async () => {
  const mazes = new MazeStore();
  const session = new Session(mazes, MAZE);
  expect((await mazes.list()).records).toEqual([]);
  rename(session, 'Mine');
  await reaches(session, 'saved');
  expect((await mazes.list()).records).toHaveLength(1);
});
