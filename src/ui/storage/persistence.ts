import { create } from 'zustand';

/** `atRisk`: the browser has not promised to keep the library; Safari then clears it after a week away. */
export const usePersistence = create(() => ({ atRisk: false, asked: false }));

/** Plain HTTP has no storage manager, and so no promise. */
const note = async (promised: Promise<boolean> | undefined) =>
  usePersistence.setState({ atRisk: !(await promised?.catch(() => false)) });

/** Firefox puts the question to the user, so it is asked once, when there is work to keep. */
export function askToPersist(): void {
  if (usePersistence.getState().asked) return;
  usePersistence.setState({ asked: true });
  void note(navigator.storage?.persist());
}

export const checkPersistence = (): void => void note(navigator.storage?.persisted());
