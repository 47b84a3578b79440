import { startingAt } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import { isGhost, Tile } from '../../game/level/tiles';
import { describeProblem } from '../../messages/describe';
import { messages } from '../../ui/language/messages';
import { playFragment } from '../../ui/navigation/addresses';
import { navigate } from '../../ui/navigation/route';
import type { Session } from './session';

/** Plays the maze, from its start, a cell or the prover's route; or says why it cannot. */
export function play(session: Session, from?: number | 'route'): void {
  const { store } = session;
  store.getState().abandon();
  const { draft, remark, chooseProblem } = store.getState();
  const fromCell = typeof from === 'number';
  if (fromCell && (draft.cells[from] === Tile.wall || draft.cells[from] === Tile.door))
    return remark('Choose an open cell to start from.');
  if (fromCell && isGhost(draft.cells[from]))
    return remark('A ghost starts there. Choose another cell.');
  const { level, problems } = validate(fromCell ? startingAt(draft, from) : draft);
  if (!level) {
    chooseProblem(problems[0].code);
    return remark(
      `Not playable ${fromCell ? 'from there' : 'yet'}. ${describeProblem(messages(), problems[0])}`,
    );
  }
  if (fromCell) store.getState().chooseTool('pencil');
  if (session.saving.getState().status === 'unsaved') session.save();
  navigate(playFragment(session.id, from));
}
