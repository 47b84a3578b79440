import { isAbsolute, sep } from 'node:path';

export const hasWildcard = (name: string): boolean => /[*?]/.test(name);

/** The files that a pattern matches, in order, for shells that leave `*` and `?` to the program. */
export async function filesMatching(pattern: string): Promise<string[]> {
  const { escapePath, glob } = await import('tinyglobby');
  // Brackets are common in folder names, so they stand for themselves.
  const escaped = pattern.replaceAll(sep, '/').replace(/[^*?]+/g, escapePath);
  const files = await glob(escaped, { absolute: isAbsolute(pattern), expandDirectories: false });
  return files.sort();
}
