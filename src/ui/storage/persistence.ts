import { create } from 'zustand';

/** Whether the browser has not promised to keep the library; Safari then clears it after a week away. */
export const useAtRisk = create(() => false);

/** Plain HTTP has no storage manager, and so no promise. */
const note = async (promised: Promise<boolean> | undefined) =>
  useAtRisk.setState(!(await promised?.catch(() => false)));

let asked = false;

/** Firefox puts the question to the user, so it is asked once, when there is work to keep. */
export function askToPersist(): void {
  if (!asked) void note(navigator.storage?.persist());
  asked = true;
}

export const checkPersistence = (): void => void note(navigator.storage?.persisted());
