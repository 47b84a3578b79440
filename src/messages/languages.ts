/** Each language by its tag, which is also its folder here, and by its own name for itself. */
export const LANGUAGE_NAMES = { en: 'English', 'zh-Hant': '繁體中文' };

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/**
 * The first of these tags that we speak, taking any Chinese for Traditional. The build copies this
 * function into the page and the service worker, so it must refer to nothing outside itself.
 */
export function languageFor(preferred: readonly string[]): Language {
  for (const tag of preferred) {
    if (/^en\b/i.test(tag)) return 'en';
    if (/^(zh|cmn|yue|nan|hak)\b/i.test(tag)) return 'zh-Hant';
  }
  return 'en';
}
