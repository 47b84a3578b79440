import { create } from 'zustand';
import type { Draft } from '../../game/level/draft';
import type { Language } from '../../messages/languages';
import type { EarlyMessages } from '../../messages/types';
import { loadMessages } from './loadMessages';

/** The words that are there before anything is shown. The entry script may read no others. */
export const useEarlyMessages = create(() => ({}) as EarlyMessages);

/** The same outside a component, for words that are needed only now. */
export const earlyMessages = useEarlyMessages.getState;

export async function completeMessages(): Promise<void> {
  const before = earlyMessages();
  if ('problems' in before) return;
  const all = await loadMessages[before.language as Language]();
  // Another language, which comes whole, may have been chosen meanwhile.
  if (earlyMessages() === before) useEarlyMessages.setState(all, true);
}

/** Holds back code that the entry script imports until all the words have come too. */
export const withMessages = async <Module>(loading: Promise<Module>): Promise<Module> =>
  (await Promise.all([loading, completeMessages()]))[0];

export const nameOf = (t: EarlyMessages, { name }: Pick<Draft, 'name'>): string =>
  name || t.game.untitled;
