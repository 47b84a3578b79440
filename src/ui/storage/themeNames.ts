export const THEME_NAMES = ['neon', 'contrast', 'terminal'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];
