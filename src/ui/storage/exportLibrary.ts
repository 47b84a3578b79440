import * as v from 'valibot';
import { messages } from '../language/messages';
import { toast } from '../widgets/toasts';
import { writeBackup } from './backup';
import { download } from './download';
import { library } from './library';
import { usePersistence } from './persistence';
import { StoredMap } from './storedMap';

const REMINDER_GAP_MS = 7 * 86_400_000;
/** When a backup was last `made`, and last `suggested`. */
export const backupTimes = new StoredMap('reminder', v.number());

export const isRecent = (time = 0): boolean => Date.now() - time < REMINDER_GAP_MS;

/** A file that lacks the stored mazes never passes for a backup. */
export async function exportLibrary(): Promise<void> {
  const listing = await library.list();
  const save = (name: string) => download(writeBackup(listing), `${name}.json`);
  if (listing.available) {
    save('mazemunch-library');
    backupTimes.set('made', Date.now());
  } else {
    const { notMade, exportRest } = messages().library.backup;
    toast(notMade, {
      label: exportRest,
      run: () => save('mazemunch-library-incomplete'),
    });
  }
}

/** At most once a week, and only where the browser has not promised to keep the library. */
export function suggestBackup(): void {
  const isDue = !isRecent(backupTimes.get('made')) && !isRecent(backupTimes.get('suggested'));
  if (!usePersistence.getState().atRisk || !isDue) return;
  backupTimes.set('suggested', Date.now());
  const { atRisk, make } = messages().library.backup;
  toast(atRisk, { label: make, run: () => void exportLibrary() });
}
