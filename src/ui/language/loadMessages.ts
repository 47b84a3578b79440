import type { Language } from '../../messages/languages';
import type { Messages } from '../../messages/types';

/** Each language is a file of its own, fetched only when it is wanted. */
export const loadMessages: Record<Language, () => Promise<Messages>> = {
  en: async () => (await import('../../messages/en/index')).en,
  'zh-Hant': async () => (await import('../../messages/zh-Hant/index')).zhHant,
};
