import { fitName } from '../../game/import/fitName';
import type { Draft } from '../../game/level/draft';
import { writeLevelText } from '../../game/text/write';
import { messages, nameOf } from '../language/messages';
import { library } from '../storage/library';
import { packs, type Pack } from '../storage/packs';
import { addPlayed, played, type Played } from '../storage/playedList';
import { draftOfText, recordOf, type Stored } from '../storage/records';
import { toast, withdrawOffers } from '../widgets/toasts';

const reportFailure = () => toast(messages().library.changeNotKept);

const undoBy = (run: () => void) => ({ label: messages().library.undo, run });

const binning = ({ id }: Stored) => `bin ${JSON.stringify(id)}`;

/** The card that was pressed is about to go. */
const releaseFocus = () => document.querySelector<HTMLElement>('main h1')?.focus();

export function renameMaze(id: string, name: string): void {
  library
    .change(id, ({ text }) => {
      const draft = draftOfText(text);
      return draft ? { name, text: writeLevelText({ ...draft, name }) } : {};
    })
    .catch(reportFailure);
}

export function duplicateMaze(draft: Draft): void {
  const t = messages();
  const { copyOf } = t.library.card;
  const name = copyOf(fitName(nameOf(t, draft), copyOf('').length));
  library.save(recordOf({ ...draft, name })).catch(reportFailure);
}

export function restoreMaze(maze: Stored): void {
  withdrawOffers(binning(maze));
  library.setBinned(maze, false).catch(reportFailure);
  releaseFocus();
}

export function binMaze(maze: Stored, name: string): void {
  const undo = { ...undoBy(() => restoreMaze(maze)), about: binning(maze) };
  library
    .setBinned(maze, true)
    .then(() => toast(messages().library.bin.moved(name), undo), reportFailure);
  releaseFocus();
}

export function eraseMaze(maze: Stored, name: string): void {
  const undo = undoBy(() => void library.addAll([maze]).catch(reportFailure));
  withdrawOffers(binning(maze));
  library.erase(maze).then(() => toast(messages().library.bin.erased(name), undo), reportFailure);
  releaseFocus();
}

export function deletePack(id: string, pack: Pack): void {
  const run = () => packs.update(id, (since) => since ?? pack) || reportFailure();
  if (packs.set(id, undefined)) toast(messages().library.pack.deleted, undoBy(run));
  else reportFailure();
}

export function removePlayed(key: string, entry: Played, name: string): void {
  const run = () => addPlayed(key, entry) || reportFailure();
  if (played.set(key, undefined)) toast(messages().played.removed(name), undoBy(run));
  else reportFailure();
  releaseFocus();
}
