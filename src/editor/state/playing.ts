import { startingAt } from '../../game/level/draft';
import { validate } from '../../game/level/levelMap';
import { Tile } from '../../game/level/tiles';
import { navigate, playFragment } from '../../ui/shell/navigation';
import { toast } from '../../ui/widgets/messages';
import type { Session } from './session';

/** Plays the maze, from its start, a cell or the prover's route; or says why it cannot. */
export function play(session: Session, from?: number | 'route'): void {
  const { store } = session;
  store.getState().abandon();
  const { draft } = store.getState();
  const fromCell = typeof from === 'number';
  if (fromCell && (draft.cells[from] === Tile.wall || draft.cells[from] === Tile.door))
    return void toast('Choose an open cell to start from.');
  const { level, problems } = validate(fromCell ? startingAt(draft, from) : draft);
  if (!level) {
    store.setState({ chosenProblem: problems[0].code });
    return void toast(`Not playable ${fromCell ? 'from there' : 'yet'}. ${problems[0].message}`);
  }
  if (fromCell) store.getState().chooseTool('pencil');
  if (session.saving.getState().status === 'unsaved') session.save();
  navigate(playFragment(session.id, from));
}
