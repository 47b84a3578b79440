import * as v from 'valibot';
import type { MazeStore } from './mazeStore';
import { packs } from './packs';
import { MazeRecordSchema, type MazeRecord } from './records';
import { bests, progresses, recordResult } from './results';
import { newId } from './ids';

const KIND = 'mazemunch-library';

const BackupSchema = v.object({
  kind: v.literal(KIND),
  format: v.literal(1),
  mazes: v.array(v.unknown()),
  packs: v.record(v.string(), packs.schema),
  bests: v.record(v.string(), bests.schema),
  progress: v.record(v.string(), progresses.schema),
});

export const isBackup = (text: string): boolean =>
  /^\s*\{/.test(text) && text.slice(0, 200).includes(KIND);

export async function writeBackup(store: MazeStore): Promise<string> {
  const { records, damaged } = await store.list();
  const backup: v.InferOutput<typeof BackupSchema> = {
    kind: KIND,
    format: 1,
    mazes: [...records, ...damaged],
    packs: Object.fromEntries(packs.entries()),
    bests: Object.fromEntries(bests.entries()),
    progress: Object.fromEntries(progresses.entries()),
  };
  return JSON.stringify(backup, undefined, 1);
}

function parseBackup(text: string): v.InferOutput<typeof BackupSchema> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error('This library file is cut short or damaged.');
  }
  const parsed = v.safeParse(BackupSchema, json);
  if (parsed.success) return parsed.output;
  const isNewer = v.is(v.object({ format: v.pipe(v.number(), v.minValue(2)) }), json);
  throw new Error(
    isNewer
      ? 'This library file was made by a newer version of Mazemunch.'
      : 'This library file is damaged.',
  );
}

/** Adds what is missing and replaces nothing. Throws an error that can be shown as it is. */
export async function restoreBackup(
  store: MazeStore,
  text: string,
): Promise<{ added: number; present: number; damaged: number }> {
  const backup = parseBackup(text);
  const incoming = backup.mazes.filter((maze) => v.is(MazeRecordSchema, maze));
  const { records, damaged } = await store.list();
  const taken = new Set<unknown>([...records, ...damaged].map(({ id }) => id));
  const textOf = new Map(records.map(({ id, text: level }) => [id, level]));
  const idOfText = new Map(records.map(({ id, text: level }) => [level, id]));
  const newIds = new Map<string, string>();
  const additions: MazeRecord[] = [];
  for (const record of incoming) {
    const twin = textOf.get(record.id) === record.text ? record.id : idOfText.get(record.text);
    const id = twin ?? (taken.has(record.id) ? newId() : record.id);
    if (twin === undefined) additions.push({ ...record, id });
    taken.add(id);
    newIds.set(record.id, id);
  }
  await store.addAll(additions).catch(() => {
    throw new Error('Storage is full or blocked, so nothing was added.');
  });

  const known = new Set(packs.entries().map(([, pack]) => JSON.stringify(pack)));
  for (const [id, { name, mazeIds }] of Object.entries(backup.packs)) {
    const pack = { name, mazeIds: mazeIds.map((old) => newIds.get(old) ?? old) };
    if (!known.has(JSON.stringify(pack))) packs.update(packs.get(id) ? newId() : id, () => pack);
  }
  for (const [key, best] of Object.entries(backup.bests)) recordResult(key, best);
  for (const [key, progress] of Object.entries(backup.progress)) {
    const own = progresses.get(key) ?? progress;
    progresses.update(key, () => ({
      ...own,
      cleared: [...new Set([...own.cleared, ...progress.cleared])],
    }));
  }
  return {
    added: additions.length,
    present: incoming.length - additions.length,
    damaged: backup.mazes.length - incoming.length,
  };
}
