import { decodeText, MOST_FILE_BYTES } from '../../game/import/decode';
import { importText, type Imported } from '../../game/import/importText';
import { cleanName, type Draft } from '../../game/level/draft';
import { LIMITS } from '../../game/level/limits';
import { countOf, failure } from '../../game/level/problem';
import { refuseLength } from '../../game/text/lines';
import { isBackup, restoreBackup } from '../storage/backup';
import { askToPersist, library, recordOf } from '../storage/library';

/** A file, or text that was pasted or dropped. */
export type Incoming = File | string;

export interface Arrival {
  readonly label: string;
  /** The name for a maze that has none of its own. */
  readonly name: string;
  /** For a library file, what was restored. */
  readonly outcome: Imported | string;
}

const MOST_BACKUP_BYTES = 256 * 1024 * 1024;

async function readFile(file: File): Promise<Imported | string> {
  const textOf = async (blob: Blob) => decodeText(new Uint8Array(await blob.arrayBuffer()));
  if (!isBackup(await textOf(file.slice(0, 400)))) {
    return (
      (file.size > MOST_FILE_BYTES && refuseLength(file.size)) || importText(await textOf(file))
    );
  }
  if (file.size > MOST_BACKUP_BYTES)
    return failure('too-long', 'This is over the limit of 256 MB for a library file.');
  const { added, present, damaged } = await restoreBackup(library, await textOf(file));
  return `Added ${countOf(added, 'maze')}; ${present} already here${damaged > 0 ? `; ${damaged} damaged and left in the file` : ''}.`;
}

export async function receive(incoming: Incoming): Promise<Arrival> {
  if (typeof incoming === 'string')
    return { label: 'Pasted text', name: '', outcome: importText(incoming) };
  const label = cleanName(incoming.name);
  const name = cleanName(
    Array.from(label.replace(/\.\w+$/, ''))
      .slice(0, LIMITS.nameLength)
      .join(''),
  );
  const outcome = await readFile(incoming).catch((cause: unknown) =>
    failure(
      'unreadable',
      cause instanceof DOMException || !(cause instanceof Error)
        ? 'This file cannot be read.'
        : cause.message,
    ),
  );
  return { label, name, outcome };
}

/** Puts mazes in the library and gives their ids. One that is there already is not added again. */
export async function keep(drafts: readonly Draft[]): Promise<string[]> {
  if (drafts.length === 0) return [];
  const idOfText = new Map((await library.list()).records.map(({ id, text }) => [text, id]));
  const updatedAt = Date.now();
  const writes: Promise<unknown>[] = [];
  const ids = drafts.map((draft) => {
    const record = recordOf(draft, { updatedAt });
    const id = idOfText.get(record.text) ?? record.id;
    if (id === record.id) writes.push(library.save(record));
    idOfText.set(record.text, id);
    return id;
  });
  // One that fails stays in hand, and its editor says that it is not saved.
  await Promise.allSettled(writes);
  askToPersist();
  return ids;
}

export const named = (draft: Draft, name: string): Draft => ({
  ...draft,
  name: draft.name || name,
});
