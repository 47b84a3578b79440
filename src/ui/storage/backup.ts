import * as v from 'valibot';
import { mergeProgress } from '../../game/campaign/progress';
import { mergeRecords } from '../../game/daily/record';
import { betterOf } from '../../game/endless/run';
import { LIBRARY_KIND } from '../../game/link/libraryFile';
import { bestRuns, keepRun, type BestRun } from './bestRuns';
import { dailies } from './dailies';
import { endlessBests } from './endless';
import { newId } from './ids';
import type { Listing, MazeStore } from './mazeStore';
import { mergePackRuns, packRuns } from './packRuns';
import { packs } from './packs';
import { addPlayed, played, type Played } from './playedList';
import { progresses } from './progresses';
import { asRecord, type MazeRecord } from './records';
import { addResultLink, resultLinks, type ResultLink } from './resultLinks';
import { bests, recordResult, type Best } from './results';
import { addToBoard, scoreboards, type Board } from './scoreboards';
import type { StoredMap } from './storedMap';

/** What a library file holds beside mazes and packs: each name in it, and how two values merge. */
const KEPT: Record<string, Kept> = {
  bests: { map: bests, take: recordResult } satisfies Kept<Best>,
  runs: { map: bestRuns, take: keepRun } satisfies Kept<BestRun>,
  progress: merging(progresses, mergeProgress),
  dailies: merging(dailies, mergeRecords),
  endlessBest: merging(endlessBests, betterOf),
  played: { map: played, take: addPlayed } satisfies Kept<Played>,
  scoreboards: { map: scoreboards, take: addToBoard } satisfies Kept<Board>,
  packRuns: merging(packRuns, mergePackRuns),
  resultLinks: { map: resultLinks, take: addResultLink } satisfies Kept<ResultLink>,
};

interface Kept<T = unknown> {
  readonly map: Pick<StoredMap<T>, 'schema' | 'entries' | 'get' | 'isSaved'>;
  /** Stores a value from a file, and returns whether it could. */
  take(key: string, theirs: T): boolean;
}

/** `merge` is asked only where both have a value, and must give the same when asked again. */
function merging<T>(map: StoredMap<T>, merge: (own: T, theirs: T) => T): Kept<T> {
  return {
    map,
    take: (key, theirs) =>
      map.update(key, (own) => (own === undefined ? theirs : merge(own, theirs))),
  };
}

const Section = v.record(v.string(), v.unknown());

const BackupSchema = v.looseObject({
  kind: v.literal(LIBRARY_KIND),
  format: v.literal(1),
  mazes: v.array(v.unknown()),
  packs: Section,
  bests: Section,
  progress: Section,
});

type Backup = v.InferOutput<typeof BackupSchema>;

export function writeBackup({ records, damaged, bin }: Listing): string {
  const backup: Backup = {
    kind: LIBRARY_KIND,
    format: 1,
    mazes: [...records, ...damaged, ...bin],
    packs: Object.fromEntries(packs.entries()),
    bests: {},
    progress: {},
  };
  for (const [name, { map }] of Object.entries(KEPT))
    if (map.entries().length > 0) backup[name] = Object.fromEntries(map.entries());
  return JSON.stringify(backup, undefined, 1);
}

/** How many of one kind of thing in a library file were stored, were there already, or were refused. */
export interface Tally {
  added: number;
  present: number;
  failed: number;
}

export interface Restored {
  readonly mazes: Tally;
  readonly packs: Tally;
  /** Everything in the table of kept things. */
  readonly results: Tally;
  /** Mazes that are left in the file. */
  readonly damaged: number;
  /** Packs and results that are left in the file. Absent from reports that were stored without it. */
  readonly skipped?: number;
}

export type BackupFault = 'cut-short' | 'newer' | 'damaged';

function parseBackup(text: string): Backup | BackupFault {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return 'cut-short';
  }
  const parsed = v.safeParse(BackupSchema, json);
  if (parsed.success) return parsed.output;
  return v.is(v.object({ format: v.pipe(v.number(), v.minValue(2)) }), json) ? 'newer' : 'damaged';
}

function tally(outcomes: readonly (keyof Tally)[]): Tally {
  const counts = { added: 0, present: 0, failed: 0 };
  for (const outcome of outcomes) counts[outcome]++;
  return counts;
}

const isLive = (record: MazeRecord) => record.deletedAt === undefined;
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const outcomeOf = (write: Promise<unknown>) =>
  write.then(
    () => 'added' as const,
    () => 'failed' as const,
  );

/** Gives each maze's id here, and what became of it. One that is in the bin here comes back out. */
async function restoreMazes(store: MazeStore, incoming: readonly MazeRecord[]) {
  const { records, damaged, bin, unsaved } = await store.list();
  const own = [...bin.flatMap((maze) => asRecord(maze) ?? []), ...records];
  const taken = new Set([...records, ...damaged, ...bin].map(({ id }) => id));
  const byId = new Map(own.map((record) => [record.id, record]));
  const byText = new Map(own.map((record) => [record.text, record]));
  const additions: MazeRecord[] = [];
  const plans = incoming.map((record) => {
    const namesake = byId.get(record.id);
    const twin = namesake?.text === record.text ? namesake : byText.get(record.text);
    const id = twin?.id ?? (taken.has(record.id) ? newId() : record.id);
    if (!twin) additions.push({ ...record, id });
    taken.add(id);
    return { record, twin, id };
  });
  const adding = await outcomeOf(store.addAll(additions));
  const restored = plans.map(async ({ record, twin, id }) => {
    const needsWriting = twin && isLive(record) && (!isLive(twin) || unsaved.has(id));
    const outcome: keyof Tally = needsWriting
      ? await outcomeOf(store.setBinned(twin, false))
      : twin
        ? 'present'
        : adding;
    return { record, id, outcome };
  });
  return Promise.all(restored);
}

/** The entries of one part of a file that can be read, and how many cannot. */
function readSection<T>(schema: v.GenericSchema<unknown, T>, section: unknown = {}) {
  if (!v.is(Section, section)) return { entries: [], skipped: 1 };
  const entries = Object.entries(section).flatMap(([key, value]): [string, T][] => {
    const parsed = v.safeParse(schema, value);
    return parsed.success ? [[key, parsed.output]] : [];
  });
  return { entries, skipped: Object.keys(section).length - entries.length };
}

function restoreKept(kept: Kept, section: unknown) {
  const { map } = kept;
  const { entries, skipped } = readSection(map.schema, section);
  const outcomes = entries.map(([key, theirs]): keyof Tally => {
    const before = map.isSaved(key) ? map.get(key) : undefined;
    const saved = kept.take(key, theirs);
    return same(before, map.get(key)) ? 'present' : saved ? 'added' : 'failed';
  });
  return { outcomes, skipped };
}

/** Adds what is missing and replaces nothing, so it is safe to run again after a failure. */
export async function restoreBackup(
  store: MazeStore,
  text: string,
): Promise<Restored | BackupFault> {
  const backup = parseBackup(text);
  if (typeof backup === 'string') return backup;
  const incoming = backup.mazes.flatMap((maze) => asRecord(maze) ?? []);
  const mazes = await restoreMazes(store, incoming);
  const placed = new Map(mazes.map((maze) => [maze.record.id, maze]));

  const theirPacks = readSection(packs.schema, backup.packs);
  const packOutcomes = theirPacks.entries.map(([id, { name, mazeIds }]) => {
    if (mazeIds.some((old) => placed.get(old)?.outcome === 'failed')) return 'failed';
    const pack = { name, mazeIds: mazeIds.map((old) => placed.get(old)?.id ?? old) };
    const [twin] = packs.entries().find(([, own]) => same(own, pack)) ?? [];
    if (twin !== undefined && packs.isSaved(twin)) return 'present';
    return packs.set(twin ?? (packs.get(id) ? newId() : id), pack) ? 'added' : 'failed';
  });
  const results = Object.entries(KEPT).map(([name, kept]) => restoreKept(kept, backup[name]));
  return {
    mazes: tally(mazes.filter(({ record }) => isLive(record)).map(({ outcome }) => outcome)),
    packs: tally(packOutcomes),
    results: tally(results.flatMap(({ outcomes }) => outcomes)),
    skipped: results.reduce((sum, { skipped }) => sum + skipped, theirPacks.skipped),
    damaged: backup.mazes.length - incoming.length,
  };
}
