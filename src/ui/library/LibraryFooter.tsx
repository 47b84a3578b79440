import { Download, ListChecks, Trash2 } from 'lucide-react';
import { useMessages } from '../language/messages';
import { navigate } from '../navigation/route';
import { exportLibrary } from '../storage/exportLibrary';
import { useHasReport } from '../storage/lastReport';
import { openDialog } from '../widgets/dialogs';

/** What is seldom needed. It is outside the list, whose end may be thousands of mazes away. */
export function LibraryFooter({ binned }: { binned: number }) {
  const words = useMessages().library;
  const hasReport = useHasReport();
  return (
    <footer className="row wrap library-footer">
      <button className="quiet small" data-once onClick={() => void exportLibrary()}>
        <Download /> {words.exportAll}
      </button>
      {hasReport && (
        <button className="quiet small" onClick={() => openDialog('import', { incoming: [] })}>
          <ListChecks /> {words.lastReport}
        </button>
      )}
      {binned > 0 && (
        <button className="quiet small" onClick={() => navigate('#library/bin')}>
          <Trash2 /> {words.bin.open(binned)}
        </button>
      )}
    </footer>
  );
}
