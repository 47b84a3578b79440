import type { Shared } from '../../game/link/code';
import type { Incoming } from '../import/arrivals';
import { openDialog } from '../widgets/dialogs';
import { onDemand } from './onDemand';

const SettingsDialog = onDemand(() => import('../settings/SettingsDialog'));
const ShareDialog = onDemand(() => import('../share/ShareDialog'));
const NewMazeDialog = onDemand(() => import('../library/NewMazeDialog'));
const ImportDialog = onDemand(() => import('../import/ImportDialog'));

export const openSettings = (): void => openDialog(<SettingsDialog />);
export const openShare = (shared: Shared): void => openDialog(<ShareDialog shared={shared} />);
export const openNewMaze = (): void => openDialog(<NewMazeDialog />);
export const openImport = (incoming: readonly Incoming[]): void =>
  openDialog(<ImportDialog incoming={incoming} />);

export function chooseFiles(): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, hidden: true });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    openImport([...(input.files ?? [])]);
    input.remove();
  };
  // Safari may collect an input that is not in the page while its picker is still open.
  document.body.append(input);
  input.click();
}
