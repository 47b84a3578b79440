export const LIBRARY_KIND = 'mazemunch-library';

/** What "Export all" writes. The links and grids inside it are its own, and none is what it means. */
export const isLibraryFile = (text: string): boolean =>
  /^\s*\{/.test(text) && text.slice(0, 200).includes(LIBRARY_KIND);
