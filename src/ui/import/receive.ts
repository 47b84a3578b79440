import { decodeText } from '../../game/import/decode';
import { fileContent, MOST_CARRIER_BYTES, textContent } from '../../game/import/fileContent';
import { fitName } from '../../game/import/fitName';
import { isPng } from '../../game/import/picture/pngChunks';
import { cleanName } from '../../game/level/draft';
import { error } from '../../game/level/problem';
import { isLibraryFile } from '../../game/link/libraryFile';
import { restoreBackup } from '../storage/backup';
import type { Entry } from '../storage/lastReport';
import { library } from '../storage/library';
import { askToPersist } from '../storage/persistence';
import type { Arrival } from './arrivals';

/** A file, or text that was pasted or dropped. */
export type Incoming = File | string;

const MOST_BACKUP_BYTES = 256 * 1024 * 1024;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

async function restore(file: Blob): Promise<Partial<Entry>> {
  if (file.size > MOST_BACKUP_BYTES)
    return { problem: error({ code: 'bad-library', fault: 'too-long' }) };
  const restored = await restoreBackup(library, decodeText(await bytesOf(file)));
  if (typeof restored === 'string')
    return { problem: error({ code: 'bad-library', fault: restored }) };
  askToPersist();
  return { restored };
}

async function readFile(file: File): Promise<Partial<Entry>> {
  const start = await bytesOf(file.slice(0, 400));
  if (isLibraryFile(decodeText(start))) return restore(file);
  const isPicture = isPng(start) || file.type.startsWith('image/');
  if (isPicture && (!isPng(start) || file.size > MOST_CARRIER_BYTES)) return { isPicture };
  const content = await fileContent(await bytesOf(file.slice(0, MOST_CARRIER_BYTES + 1)));
  if (!content.ok)
    return isPicture && content.problem.code === 'not-a-maze'
      ? { isPicture }
      : { problem: content.problem };
  if ('grids' in content) return { pixelMaps: content.grids.map(({ survey }) => survey.rows) };
  return { text: content.text, isPageOrCard: isPicture || content.isSavedPage };
}

/** What a file or a text holds, not yet read as mazes. A backup is restored here and now. */
export async function receive(incoming: Incoming): Promise<Arrival> {
  if (typeof incoming === 'string') {
    if (isLibraryFile(incoming))
      return { entry: { name: '', ...(await restore(new Blob([incoming]))) } };
    const { text, isSavedPage } = textContent(incoming);
    return { entry: { name: '', text, isPageOrCard: isSavedPage } };
  }
  const label = cleanName(incoming.name);
  const content = await readFile(incoming).catch(() => ({
    problem: error({ code: 'unreadable' }),
  }));
  const entry: Entry = { label, name: fitName(label.replace(/\.\w+$/, '')), ...content };
  return { entry, picture: (entry.isPicture ?? entry.pixelMaps) ? incoming : undefined };
}
