import { beforeEach, expect, test, vi } from 'vitest';
import { Session, shownStatus } from '../../../src/editor/state/session';
import { Journal } from '../../../src/ui/storage/journal';
import { recordOf, revisionOf } from '../../../src/ui/storage/records';
import { MazeStore } from '../../../src/ui/storage/mazeStore';
import { draft } from '../../support/mazes';
import { emptyStorage, fillLocalStorage, fillStorage } from '../../support/storage';

beforeEach(emptyStorage);

const MAZE = draft('P...');
const rename = (session, name) => session.store.getState().edit((before) => ({ ...before, name }));
const reaches = (session, status) =>
  vi.waitFor(() => expect(session.saving.getState().status).toBe(status));

async function twoEditors() {
  const mazes = new MazeStore();
  const record = await mazes.save(recordOf(MAZE));
  const open = () => new Session(mazes, MAZE, { record, saved: true });
  return { mazes, record, left: open(), right: open() };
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
  expect([(await mazes.get(left.id)).record.name, (await mazes.get(right.id)).record.name]).toEqual(
    ['Left', 'Right'],
  );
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

test('it goes on showing saved only while a closed tab would lose nothing', async () => {
  const { left } = await twoEditors();
  const shown = () => shownStatus(left.saving.getState());
  rename(left, 'Kept');
  expect(shown()).toBe('saved');
  expect(new Journal().writes()).toMatchObject([{ record: { name: 'Kept' } }]);
  await reaches(left, 'saved');
  const full = fillLocalStorage();
  rename(left, 'Not yet');
  expect(shown()).toBe('saving');
  await reaches(left, 'saved');
  full.mockRestore();
  fillStorage();
  rename(left, 'Refused');
  await vi.waitFor(() => expect(shown()).toBe('failed'));
});

test('a maze deleted elsewhere is no longer called saved', async () => {
  const { mazes, record, left } = await twoEditors();
  await mazes.setBinned(record, true);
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

test('undo takes back this tab’s edit and leaves the other’s', async () => {
  const { mazes, left, right } = await twoEditors();
  const wall = (session, cell) =>
    session.store.getState().edit((before) => ({ ...before, cells: before.cells.with(cell, 1) }));
  const cellsIn = (session) => session.store.getState().draft.cells.join('');
  wall(left, 3);
  await vi.waitFor(() => expect(cellsIn(right)).toBe('4221'));
  expect(right.store.getState().past).toEqual([]);
  wall(right, 2);
  rename(right, 'Theirs');
  await vi.waitFor(() => expect(left.store.getState().draft.name).toBe('Theirs'));
  left.store.getState().undo();
  await reaches(left, 'saved');
  expect((await mazes.list()).records).toMatchObject([
    { text: 'name: Theirs\ntunnels: off\n\nP.#.\n' },
  ]);
  expect(left.store.getState().past).toEqual([]);
});

test('undoing a delete after the other tab’s edit keeps that edit', async () => {
  const { mazes, record, left } = await twoEditors();
  await mazes.setBinned(record, true);
  await reaches(left, 'unsaved');
  rename(left, 'Edited');
  await reaches(left, 'saved');
  await mazes.setBinned(record, false);
  expect(await mazes.list()).toMatchObject({ records: [{ name: 'Edited' }], bin: [] });
});

test('a refused write that another tab finishes is then called saved', async () => {
  const { left } = await twoEditors();
  const full = fillStorage();
  rename(left, 'Late');
  await reaches(left, 'failed');
  full.mockRestore();
  expect((await new MazeStore().list()).records).toMatchObject([{ name: 'Late' }]);
  await reaches(left, 'saved');
});

test('a change built on a refused write is followed, and forks nothing', async () => {
  const { mazes, left } = await twoEditors();
  const full = fillStorage();
  rename(left, 'Refused');
  await reaches(left, 'failed');
  full.mockRestore();
  await mazes.change(left.id, () => recordOf({ ...MAZE, name: 'Renamed' }, { id: left.id }));
  await reaches(left, 'saved');
  expect(left.store.getState().draft.name).toBe('Renamed');
  rename(left, 'Later');
  await reaches(left, 'saved');
  expect((await mazes.list()).records).toMatchObject([{ name: 'Later' }]);
});

test('a refused write that crossed another stays its editor’s own', async () => {
  const { mazes, record, left } = await twoEditors();
  const full = fillStorage();
  rename(left, 'Mine');
  await reaches(left, 'failed');
  full.mockRestore();
  await mazes.save(recordOf({ ...MAZE, name: 'Theirs' }, { id: record.id }), revisionOf(record));
  await vi.waitFor(() => expect(left.id).not.toBe(record.id));
  left.save();
  await reaches(left, 'saved');
  expect((await mazes.list()).records.map(({ name }) => name).sort()).toEqual(['Mine', 'Theirs']);
});

test.each(['release', 'abandon'])(
  'an edit that came during a stroke is followed after its %s',
  async (ending) => {
    const { left, right } = await twoEditors();
    const editor = left.store.getState;
    editor().chooseTool('line');
    editor().press([1, 0]);
    rename(right, 'Theirs');
    await reaches(right, 'saved');
    expect(editor().draft.name).toBe('');
    editor()[ending]();
    await vi.waitFor(() => expect(editor().draft.name).toBe('Theirs'));
  },
);
