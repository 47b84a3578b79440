import type { StoreApi, UseBoundStore } from 'zustand';
import type { Messages } from '../../messages/types';
import { useEarlyMessages } from './earlyMessages';

export { nameOf } from './earlyMessages';

/**
 * The sentences of the language in use. Only code that loads through `onDemand` or `withMessages`
 * may import this, and those wait until the store holds them all.
 */
export const useMessages = useEarlyMessages as unknown as UseBoundStore<StoreApi<Messages>>;

/** The same outside a component, for words that are needed only now. */
export const messages = useMessages.getState;
