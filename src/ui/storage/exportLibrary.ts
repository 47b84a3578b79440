import * as v from 'valibot';
import { messages } from '../language/messages';
import { toast } from '../widgets/toasts';
import { writeBackup } from './backup';
import { download } from './download';
import { library } from './library';
import { usePersistence } from './persistence';
import { StoredMap } from './storedMap';

const REMINDER_GAP_MS = 7 * 86_400_000;
/** When a backup was last made or suggested. */
const reminders = new StoredMap('reminder', v.number());

/** A file that lacks the stored mazes never passes for a backup. */
export async function exportLibrary(): Promise<void> {
  const listing = await library.list();
  const save = (name: string) => download(writeBackup(listing), `${name}.json`);
  if (listing.available) {
    save('mazemunch-library');
    reminders.set('backup', Date.now());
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
  if (
    !usePersistence.getState().atRisk ||
    Date.now() - (reminders.get('backup') ?? 0) < REMINDER_GAP_MS
  )
    return;
  reminders.set('backup', Date.now());
  const { atRisk, make } = messages().library.backup;
  toast(atRisk, { label: make, run: () => void exportLibrary() });
}
