import { beforeEach, expect, test, vi } from 'vitest';
import { MazeStore } from '../../../src/ui/storage/mazeStore';
import { asRecord, recordOf, revisionOf } from '../../../src/ui/storage/records';
import { draft } from '../../support/mazes';
import { emptyStorage, fillLocalStorage, fillStorage, refuse } from '../../support/storage';

beforeEach(emptyStorage);

const DAY_MS = 86_400_000;
const record = (name, rest) => recordOf(draft(`name: ${name}`, 'P.'), rest);
const namesIn = async (store) => (await store.list()).records.map(({ name }) => name).sort();

test('a record whose id or writer is given as undefined gets new ones', () => {
  expect(asRecord(record('A', { id: undefined, writer: undefined }))).toBeDefined();
});

test('a write on an old revision keeps both versions', async () => {
  const store = new MazeStore();
  const first = await store.save(record('First', { id: 'm' }));
  await store.save(record('Left', { id: 'm' }), revisionOf(first));
  const late = await store.save(record('Right', { id: 'm' }), revisionOf(first));
  expect(late).toMatchObject({ conflicted: true, id: expect.stringMatching(/^m~/) });
  expect(await namesIn(store)).toEqual(['Left', 'Right']);
});

test('refused renames survive reloads, are marked, and are finished once', async () => {
  await new MazeStore().save(record('First', { id: 'm' }));
  const full = fillStorage();
  for (const name of ['Second', 'Third', 'Fourth']) {
    const { text } = record(name);
    await expect(new MazeStore().change('m', () => ({ name, text }))).rejects.toThrow('Full');
    expect(await new MazeStore().list()).toMatchObject({
      records: [{ name }],
      unsaved: new Set(['m']),
    });
  }
  full.mockRestore();
  expect(await new MazeStore().get('m')).toMatchObject({ record: { name: 'Fourth' }, saved: true });
  expect(await namesIn(new MazeStore())).toEqual(['Fourth']);
  expect(localStorage).toHaveLength(0);
});

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('a version 1 journal is finished in the order of its writes: %s, %s', async (...writers) => {
  const first = await new MazeStore().save(record('First', { id: 'm' }));
  const second = record('Second', { id: 'm', writer: writers[0], updatedAt: 1 });
  const third = record('Third', { id: 'm', writer: writers[1], updatedAt: 1 });
  const writes = [
    { record: second, bases: [revisionOf(first)] },
    { record: third, bases: [revisionOf(first), revisionOf(second)] },
  ].sort((a, b) => a.record.writer.localeCompare(b.record.writer));
  for (const write of writes)
    localStorage.setItem(`mazemunch:journal:${write.record.writer}`, JSON.stringify(write));
  expect(await namesIn(new MazeStore())).toEqual(['Third']);
  expect(localStorage).toHaveLength(0);
});

test('only a write that nothing would take makes closing the tab a loss', async () => {
  const store = new MazeStore();
  fillStorage();
  await expect(store.save(record('Journalled'))).rejects.toThrow('Full');
  expect(store.journal.isVolatile()).toBe(false);
  fillLocalStorage();
  await expect(store.save(record('In hand'))).rejects.toThrow('Full');
  expect([store.journal.isVolatile(), await namesIn(store)]).toEqual([
    true,
    ['In hand', 'Journalled'],
  ]);
});

test('a damaged record hides nothing and is never overwritten', async () => {
  const store = new MazeStore();
  await store.addAll([{ id: 'bad', text: 7 }, record('Good')]);
  await store.save(record('New', { id: 'bad' }));
  expect(await namesIn(store)).toEqual(['Good', 'New']);
  expect((await store.list()).damaged).toEqual([{ id: 'bad', text: 7 }]);
});

test('several mazes are added all or none', async () => {
  const store = new MazeStore();
  const { add } = IDBObjectStore.prototype;
  fillStorage('add').mockImplementationOnce(add).mockImplementationOnce(refuse);
  await expect(store.addAll([record('One'), record('Two')])).rejects.toThrow('Full');
  expect(await namesIn(store)).toEqual([]);
});

test('the bin keeps whole and damaged mazes for 30 days', async () => {
  const store = new MazeStore();
  const mazes = [record('Whole'), { id: 7 }];
  await store.addAll(mazes);
  for (const maze of mazes) await store.setBinned(maze, true);
  const now = Date.now();
  const sizesAfter = async (days) => {
    vi.spyOn(Date, 'now').mockReturnValue(now + days * DAY_MS);
    const { records, damaged, bin } = await store.list();
    return [records.length, damaged.length, bin.length];
  };
  expect(await sizesAfter(29.9)).toEqual([0, 0, 2]);
  expect(await sizesAfter(30.1)).toEqual([0, 0, 0]);
  await vi.waitFor(async () => expect(await sizesAfter(0)).toEqual([0, 0, 0]));
});

test('a full database can be emptied through the bin, and only through it', async () => {
  const store = new MazeStore();
  const [kept, unwanted] = [record('Kept'), record('Unwanted')];
  await store.addAll([kept, unwanted]);
  fillStorage();
  await expect(store.setBinned(unwanted, true)).rejects.toThrow('Full');
  for (const maze of [kept, unwanted]) await store.erase(maze);
  expect(await new MazeStore().list()).toMatchObject({ records: [{ name: 'Kept' }], bin: [] });
});

test('a database that does not answer is given up on, and taken up when it does', async () => {
  const open = indexedDB.open.bind(indexedDB);
  const silent = new IDBOpenDBRequest();
  vi.spyOn(indexedDB, 'open').mockReturnValue(silent);
  vi.useFakeTimers();
  const store = new MazeStore();
  const saving = store.save(record('Early', { id: 'm' })).catch(() => 'refused');
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect([await saving, (await store.list()).available]).toEqual(['refused', false]);

  const real = open('mazemunch', 1);
  real.onupgradeneeded = () => real.result.createObjectStore('mazes', { keyPath: 'id' });
  await new Promise((done) => (real.onsuccess = done));
  const heard = new Promise(store.subscribe);
  Object.assign(silent, { readyState: 'done', result: real.result });
  for (const { type, callback } of silent.listeners) if (type === 'success') callback();
  await heard;
  expect((await store.get('m')).saved).toBe(true);
});

test('two tabs that add the same mazes at once store each once, and agree on its id', async () => {
  const add = () => new MazeStore().addMissing([record('One'), record('Two')]);
  const [first, second] = await Promise.all([add(), add()]);
  expect(second).toEqual(first);
  const { records } = await new MazeStore().list();
  expect(new Map(records.map(({ text, id }) => [text, id]))).toEqual(first);
  expect(records).toHaveLength(2);
});
