import type { Language } from '../../messages/languages';
import type { EarlyMessages, Messages } from '../../messages/types';

/** Each language is two files, fetched only when wanted. The second holds all that the first lacks. */
export const loadEarlyMessages: Record<Language, () => Promise<EarlyMessages>> = {
  en: async () => (await import('../../messages/en/early')).early,
  'zh-Hant': async () => (await import('../../messages/zh-Hant/early')).early,
};

export const loadMessages: Record<Language, () => Promise<Messages>> = {
  en: async () => (await import('../../messages/en/index')).en,
  'zh-Hant': async () => (await import('../../messages/zh-Hant/index')).zhHant,
};
