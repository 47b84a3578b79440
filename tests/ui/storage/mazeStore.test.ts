import { beforeEach, expect, test } from 'vitest';
import { restoreBackup, writeBackup } from '../../../src/ui/storage/backup';
import { fileNameOf } from '../../../src/ui/storage/download';
import { recordOf } from '../../../src/ui/storage/library';
import { MazeStore } from '../../../src/ui/storage/mazeStore';
import { packs } from '../../../src/ui/storage/packs';
import { revisionOf } from '../../../src/ui/storage/records';
import { bests, progresses, recordResult } from '../../../src/ui/storage/results';
import libraryV1 from '../../fixtures/library-v1.json';
import { draft } from '../../support/mazes';
import { emptyStorage, fillStorage } from '../../support/storage';

beforeEach(emptyStorage);

const record = (name, rest) => recordOf(draft(`name: ${name}`, 'P.'), rest);
const namesIn = async (store) => (await store.list()).records.map(({ name }) => name).sort();

test('a write on an old revision keeps both versions', async () => {
  const store = new MazeStore();
  const first = await store.save(record('First', { id: 'm' }));
  await store.save(record('Left', { id: 'm' }), revisionOf(first));
  const late = await store.save(record('Right', { id: 'm' }), revisionOf(first));
  expect(late).toMatchObject({ conflicted: true, id: expect.stringMatching(/^m~/) });
  expect(await namesIn(store)).toEqual(['Left', 'Right']);
});

test('a write that never reached the database is finished by the next visit, once', async () => {
  const store = new MazeStore();
  const first = await store.save(record('First', { id: 'm' }));
  const full = fillStorage();
  const second = record('Second', { id: 'm' });
  await expect(store.save(second, revisionOf(first))).rejects.toThrow('Full');
  await expect(store.save(record('Third', { id: 'm' }), revisionOf(second))).rejects.toThrow(
    'Full',
  );
  expect((await store.get('m')).name).toBe('Third');
  full.mockRestore();
  expect(await namesIn(new MazeStore())).toEqual(['Third']);
  expect(localStorage).toHaveLength(0);
});

test('a damaged record hides nothing, is never overwritten, and is exported', async () => {
  const store = new MazeStore();
  await store.addAll([{ id: 'bad', text: 7 }, record('Good')]);
  await store.save(record('New', { id: 'bad' }));
  expect(await namesIn(store)).toEqual(['Good', 'New']);
  expect(JSON.parse(await writeBackup(store)).mazes).toContainEqual({ id: 'bad', text: 7 });
});

test('a library file comes back whole, and importing it again adds nothing', async () => {
  const source = new MazeStore();
  await source.addAll([
    record('Twin', { id: 'a' }),
    record('Twin', { id: 'b' }),
    record('Other', { id: 'c' }),
  ]);
  packs.update('p', () => ({ name: 'Set', mazeIds: ['c', 'a'] }));
  recordResult('print', { score: 50, timeMs: 900 });
  progresses.update('campaign', () => ({ cleared: [0], stage: 1 }));
  const file = await writeBackup(source);

  emptyStorage();
  const target = new MazeStore();
  await target.addAll([record('Mine', { id: 'c' })]);
  expect(await restoreBackup(target, file)).toEqual({ added: 3, present: 0, damaged: 0 });
  expect(await restoreBackup(target, file)).toEqual({ added: 0, present: 3, damaged: 0 });
  expect(await namesIn(target)).toEqual(['Mine', 'Other', 'Twin', 'Twin']);
  const [[, pack], ...otherPacks] = packs.entries();
  expect([(await target.get(pack.mazeIds[0])).name, otherPacks]).toEqual(['Other', []]);
  expect([bests.get('print'), progresses.get('campaign')]).toEqual([
    { score: 50, timeMs: 900 },
    { cleared: [0], stage: 1 },
  ]);
});

test.each([
  ['{"kind":"mazemunch-library","format":1,"maz', 'cut short'],
  ['{"kind":"mazemunch-library","format":2}', 'newer version'],
])('%s is refused with its cause', async (text, cause) => {
  await expect(restoreBackup(new MazeStore(), text)).rejects.toThrow(cause);
});

test('a best result keeps the best of each part', () => {
  recordResult('k', { score: 90 });
  recordResult('k', { score: 40, timeMs: 500 });
  recordResult('k', { score: 10, timeMs: 700 });
  expect(bests.get('k')).toEqual({ score: 90, timeMs: 500 });
});

test.each([
  ['../../etc/passwd', 'etc-passwd.txt'],
  ['Größe: 2 <b>', 'Größe-2-b.txt'],
  ['', 'maze.txt'],
  ['CON', 'mazeCON.txt'],
])('the name "%s" is saved as %s', (name, file) => {
  expect(fileNameOf(name, 'txt')).toBe(file);
});

test('a version 1 library file opens whole', async () => {
  const store = new MazeStore();
  await restoreBackup(store, JSON.stringify(libraryV1));
  expect(JSON.parse(await writeBackup(store))).toEqual(libraryV1);
});
