import { create } from 'zustand';
import type { EXTRAS } from './extras';

/** Empty for the first moment of a link, and for good if they do not load. No game depends on them. */
export const useExtras = create<Partial<typeof EXTRAS>>(() => ({}));
