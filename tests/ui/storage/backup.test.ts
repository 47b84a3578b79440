import { beforeEach, expect, test } from 'vitest';
import { restoreBackup, writeBackup } from '../../../src/ui/storage/backup';
import { endlessRuns } from '../../../src/ui/storage/endless';
import { MazeStore } from '../../../src/ui/storage/mazeStore';
import { packs } from '../../../src/ui/storage/packs';
import { progresses } from '../../../src/ui/storage/progresses';
import { recordOf } from '../../../src/ui/storage/records';
import { bests, recordResult } from '../../../src/ui/storage/results';
import { draft } from '../../support/mazes';
import { emptyStorage, fillLocalStorage, fillStorage } from '../../support/storage';
import playingV1 from '../../fixtures/library-v1-playing.json';
import libraryV1 from '../../fixtures/library-v1.json';

beforeEach(emptyStorage);

const FILE = JSON.stringify(libraryV1);
const record = (name, rest) => recordOf(draft(`name: ${name}`, 'P.'), rest);
const tallies = (part, ...counts) =>
  Object.fromEntries(
    ['mazes', 'packs', 'results'].map((kind, at) => [kind, { [part]: counts[at] }]),
  );

test('a version 1 library file opens whole', async () => {
  const store = new MazeStore();
  await restoreBackup(store, FILE);
  expect(JSON.parse(writeBackup(await store.list()))).toEqual(libraryV1);
});

test('version 1 medals, runs, dailies and friends open whole from a file', async () => {
  const store = new MazeStore();
  await restoreBackup(store, JSON.stringify(playingV1.file));
  // What a link of results says is worked out by replay, and never taken from a file.
  const toReplay = structuredClone(playingV1.file);
  for (const link of Object.values(toReplay.resultLinks)) delete link.read;
  expect(JSON.parse(writeBackup(await store.list()))).toEqual(toReplay);
});

test('they open whole from the browser too, with an Endless run under way', async () => {
  for (const [key, value] of Object.entries(playingV1.localStorage))
    localStorage.setItem(key, JSON.stringify(value));
  expect(JSON.parse(writeBackup(await new MazeStore().list()))).toEqual(playingV1.file);
  expect(endlessRuns.get('endless')).toEqual(
    playingV1.localStorage['mazemunch:endless-run:endless'],
  );
});

test('a library file comes back whole, and importing it again adds nothing', async () => {
  const source = new MazeStore();
  await source.addAll([
    record('Twin', { id: 'a' }),
    record('Twin', { id: 'b' }),
    record('Other', { id: 'c' }),
    record('Binned', { deletedAt: Date.now() }),
    { id: 'bad', text: 7 },
  ]);
  packs.set('p', { name: 'Set', mazeIds: ['c', 'a'] });
  recordResult('print', { score: 50, timeMs: 900 });
  progresses.set('campaign', { cleared: [0], stage: 1 });
  const file = writeBackup(await source.list());

  emptyStorage();
  const target = new MazeStore();
  await target.addAll([record('Mine', { id: 'c' })]);
  expect(await restoreBackup(target, file)).toMatchObject({
    ...tallies('added', 3, 1, 2),
    damaged: 1,
  });
  expect(await restoreBackup(target, file)).toMatchObject(tallies('present', 3, 1, 2));
  const { records, bin } = await target.list();
  expect(records.map(({ name }) => name).sort()).toEqual(['Mine', 'Other', 'Twin', 'Twin']);
  expect(bin).toMatchObject([{ name: 'Binned' }]);
  const [[, pack], ...otherPacks] = packs.entries();
  expect([(await target.get(pack.mazeIds[0])).record.name, otherPacks]).toEqual(['Other', []]);
  expect([bests.get('print'), progresses.get('campaign')]).toEqual([
    { score: 50, timeMs: 900 },
    { cleared: [0], stage: 1 },
  ]);
});

test('a maze in the file comes back out of the bin', async () => {
  const store = new MazeStore();
  await store.addAll([{ ...libraryV1.mazes[0], deletedAt: Date.now() }]);
  expect((await restoreBackup(store, FILE)).mazes.added).toBe(2);
  expect((await store.list()).bin).toEqual([]);
});

test.each([
  [
    { cleared: [], stage: 0 },
    { cleared: [0], stage: 1, carry: { score: 590, lives: 3 } },
  ],
  [
    { cleared: [3], stage: 4 },
    { cleared: [3, 0], stage: 4 },
  ],
])('the further place wins: %j', async (own, merged) => {
  progresses.set('campaign', own);
  await restoreBackup(new MazeStore(), FILE);
  expect(progresses.get('campaign')).toEqual(merged);
});

test('what could not be stored is counted as such, and a second try stores it', async () => {
  const store = new MazeStore();
  const database = fillStorage('add');
  const local = fillLocalStorage();
  expect(await restoreBackup(store, FILE)).toMatchObject(tallies('failed', 2, 1, 2));
  database.mockRestore();
  expect(await restoreBackup(store, FILE)).toMatchObject(tallies('failed', 0, 1, 2));
  local.mockRestore();
  expect(await restoreBackup(store, FILE)).toMatchObject(tallies('added', 0, 1, 2));
  expect(localStorage).toHaveLength(3);
});

test.each([
  ['{"kind":"mazemunch-library","format":1,"maz', 'cut-short'],
  ['{"kind":"mazemunch-library","format":1}', 'damaged'],
  ['{"kind":"mazemunch-library","format":2}', 'newer'],
])('%s is refused as %s', async (text, cause) => {
  expect(await restoreBackup(new MazeStore(), text)).toBe(cause);
});

test('a damaged entry or part is counted and left, and the rest is restored', async () => {
  const file = JSON.stringify({
    ...libraryV1,
    packs: { ...libraryV1.packs, bad: { name: 3 } },
    bests: { bad: 'high', ...libraryV1.bests },
    played: 7,
    fromTheFuture: { a: 1 },
  });
  expect(await restoreBackup(new MazeStore(), file)).toMatchObject({
    ...tallies('added', 2, 1, 2),
    skipped: 3,
  });
});
