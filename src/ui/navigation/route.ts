import { create, createStore } from 'zustand';
import { closeDialog } from '../widgets/dialogs';
import { dismissPlainToasts } from '../widgets/toasts';

/** The fragment that the screen on show was opened for, and a count that tells screens apart. */
export const useRoute = create(() => ({ fragment: location.hash, visit: 0 }));
/** The fragment that the screen on show now goes by. Apart, so that renaming redraws nothing. */
const address = createStore(() => location.hash);

function follow(): void {
  if (location.hash === address.getState()) return;
  address.setState(location.hash);
  closeDialog();
  dismissPlainToasts();
  useRoute.setState(({ visit }) => ({ fragment: location.hash, visit: visit + 1 }));
}
addEventListener('hashchange', follow);

export function navigate(fragment: string): void {
  closeDialog();
  location.hash = fragment;
  follow();
}

/** Changes what a reload or Back would open, and leaves the screen as it is. */
export function renameScreen(fragment: string): void {
  // Back changes the address before it says so, and that entry belongs to another screen.
  if (location.hash !== address.getState() || fragment === address.getState()) return;
  history.replaceState(null, '', fragment);
  address.setState(location.hash);
}

/**
 * Gives something that covers the screen an entry in the history, so that Back closes it and leaves
 * the screen as it is. Returns a function that closes it in the same way.
 */
export function addBackStop(close: () => void): () => void {
  let leaving = false;
  history.pushState(null, '');
  const onBack = () => {
    closeDialog();
    close();
  };
  addEventListener('popstate', onBack, { once: true });
  return () => {
    if (!leaving) history.back();
    leaving = true;
  };
}
