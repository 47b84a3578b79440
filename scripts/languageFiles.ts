import type { Plugin, Rolldown } from 'vite';
import { languageFor, LANGUAGES, type Language } from '../src/messages/languages.ts';

/** A language's early words, and the rest. */
const sourcesOf = (language: Language) =>
  ['early', 'index'].map((part) => `messages/${language}/${part}.ts`);

/** The script that holds a source, followed by all that it imports, but for the entry's own. */
function filesFor(bundle: Rolldown.OutputBundle, source: string): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const own = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/src/${source}`)));
  if (!own) throw new Error(`src/${source} has no file of its own.`);
  const files = new Set([own]);
  for (const { imports } of files)
    for (const chunk of chunks)
      if (imports.includes(chunk.fileName) && !chunk.isEntry) files.add(chunk);
  return [...files].map(({ fileName }) => fileName);
}

const byLanguage = <T>(valueOf: (language: Language) => T) =>
  Object.fromEntries(LANGUAGES.map((language) => [language, valueOf(language)]));

/**
 * Runs in the page's head, so that what the first screen needs is fetched beside the entry script,
 * not after it. A maze's link needs only the early words and its own reader.
 */
function preload(
  words: Record<string, string[][]>,
  site: string[],
  readers: Record<string, string[]>,
  choose: typeof languageFor,
): void {
  let chosen = '';
  try {
    chosen = JSON.parse(localStorage['mazemunch:settings:all']).language;
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  const [early, all] = words[choose([chosen, ...navigator.languages])];
  const reader = readers[/^#\w+=/.exec(location.hash)?.[0] ?? ''];
  for (const href of new Set(reader ? [...early, ...reader] : [...all, ...site]))
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
}

/** Names the languages' files, and tells the page and the service worker what they are. */
export const languageFiles: Plugin = {
  name: 'language-files',
  apply: 'build',
  outputOptions: (options) => ({
    ...options,
    chunkFileNames: (chunk) => {
      const language = LANGUAGES.find((each) =>
        chunk.moduleIds.some((id) => id.includes(`/src/messages/${each}/`)),
      );
      return `assets/${language ? `language.${language}.` : '[name]-'}[hash].js`;
    },
  }),
  generateBundle(_, bundle) {
    const files = byLanguage((language) =>
      Object.keys(bundle).filter(
        (name) => name.startsWith(`assets/language.${language}.`) && name.endsWith('.js'),
      ),
    );
    this.emitFile({
      type: 'asset',
      fileName: 'languages.js',
      source: `self.languageFiles = ${JSON.stringify(files)};\nself.languageFor = ${String(languageFor)};\n`,
    });
  },
  // Ahead of the style sheet, which a script after it would wait for.
  transformIndexHtml(html, { bundle = {} }) {
    const words = byLanguage((language) =>
      sourcesOf(language).map((source) => filesFor(bundle, source)),
    );
    const readers = {
      '#m=': filesFor(bundle, 'ui/link/readingIntactLink.ts'),
      '#text=': filesFor(bundle, 'ui/link/readingTextLink.ts'),
    };
    const lists = [words, filesFor(bundle, 'site.tsx'), readers].map((list) =>
      JSON.stringify(list),
    );
    return html.replace(
      '</title>',
      (end) =>
        `${end}\n    <script>(${String(preload)})(${lists.join()}, ${String(languageFor)})</script>`,
    );
  },
};
