import * as v from 'valibot';
import { toast } from '../widgets/toasts';
import { writeBackup } from './backup';
import { download } from './download';
import { library } from './library';
import { useAtRisk } from './persistence';
import { StoredMap } from './storedMap';

const REMINDER_GAP_MS = 7 * 86_400_000;
/** When a backup was last made or suggested. */
const reminders = new StoredMap('reminder', v.number());

export const AT_RISK =
  'This browser may clear your mazes. Safari does after seven days without a visit.';

/** A file that lacks the stored mazes never passes for a backup. */
export async function exportLibrary(): Promise<void> {
  const listing = await library.list();
  const save = (name: string) => download(writeBackup(listing), `${name}.json`);
  if (listing.available) {
    save('mazemunch-library');
    reminders.set('backup', Date.now());
  } else {
    toast('The stored mazes cannot be read, so no backup was made.', {
      label: 'Export the rest',
      run: () => save('mazemunch-library-incomplete'),
    });
  }
}

/** At most once a week, and only where the browser has not promised to keep the library. */
export function suggestBackup(): void {
  if (!useAtRisk.getState() || Date.now() - (reminders.get('backup') ?? 0) < REMINDER_GAP_MS)
    return;
  reminders.set('backup', Date.now());
  toast(AT_RISK, { label: 'Back up', run: () => void exportLibrary() });
}
