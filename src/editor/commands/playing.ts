import { validate } from '../../game/level/levelMap';
import { startingAt } from '../../game/level/startingAt';
import { isGadget, isGhost } from '../../game/level/tiles';
import { describeProblem } from '../../messages/describe';
import { messages } from '../../ui/language/messages';
import { playFragment } from '../../ui/navigation/addresses';
import { navigate } from '../../ui/navigation/route';
import { stops } from '../edits/reach';
import type { Session } from '../state/session';

/** Plays the maze, from its start or a cell; or says why it cannot. */
export function play(session: Session, from?: number): void {
  const { store } = session;
  store.getState().abandon();
  const { draft, remark, chooseProblem } = store.getState();
  const t = messages();
  const { remarks } = t.editor;
  const fromCell = from !== undefined;
  if (fromCell && stops(draft.cells[from], 'player')) return remark(remarks.startBlocked);
  if (fromCell && isGhost(draft.cells[from])) return remark(remarks.startOnGhost);
  // The player would take its place, and the test would be of some other maze.
  if (fromCell && isGadget(draft.cells[from])) return remark(remarks.startOnGadget);
  const { level, problems } = validate(fromCell ? startingAt(draft, from) : draft);
  if (!level) {
    chooseProblem(problems[0].code);
    return remark(
      t.game.sentences([
        fromCell ? remarks.notPlayableFromThere : remarks.notPlayable,
        describeProblem(t, problems[0]),
      ]),
    );
  }
  if (fromCell) store.getState().chooseTool('pencil');
  if (session.saving.getState().status === 'unsaved') session.save();
  navigate(playFragment(session.id, from));
}
