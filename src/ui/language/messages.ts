import { create } from 'zustand';
import type { Draft } from '../../game/level/draft';
import type { Messages } from '../../messages/types';

/** The sentences of the language in use. It is filled before anything is shown. */
export const useMessages = create(() => ({}) as Messages);

/** The same outside a component, for words that are needed only now. */
export const messages = useMessages.getState;

export const nameOf = (t: Messages, { name }: Pick<Draft, 'name'>): string =>
  name || t.game.untitled;
