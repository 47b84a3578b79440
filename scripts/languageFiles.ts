import type { Plugin, Rolldown } from 'vite';
import { languageFor, LANGUAGES, type Language } from '../src/messages/languages.ts';

type Chunk = Pick<Rolldown.PreRenderedChunk, 'facadeModuleId'>;

const languageOf = ({ facadeModuleId }: Chunk) =>
  LANGUAGES.find((language) => facadeModuleId?.endsWith(`/messages/${language}/index.ts`));

/** Each language's own file, followed by those that it imports. */
function filesIn(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const filesOf = (language: Language) => {
    const chunk = chunks.find((candidate) => languageOf(candidate) === language);
    if (!chunk) throw new Error(`The language ${language} has no file of its own.`);
    return [chunk.fileName, ...chunk.imports];
  };
  return Object.fromEntries(LANGUAGES.map((language) => [language, filesOf(language)]));
}

/** Runs in the page's head, so that the language is fetched beside the entry script, not after it. */
function preload(files: Record<string, string[]>, choose: typeof languageFor): void {
  let chosen = '';
  try {
    chosen = JSON.parse(localStorage['mazemunch:settings:all']).language;
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  for (const href of files[choose([chosen, ...navigator.languages])])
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
      const language = languageOf(chunk);
      return `assets/${language ? `language.${language}.` : '[name]-'}[hash].js`;
    },
  }),
  generateBundle(_, bundle) {
    this.emitFile({
      type: 'asset',
      fileName: 'languages.js',
      source: `self.languageFiles = ${JSON.stringify(filesIn(bundle))};\nself.languageFor = ${String(languageFor)};\n`,
    });
  },
  // Ahead of the style sheet, which a script after it would wait for.
  transformIndexHtml: (html, { bundle = {} }) =>
    html.replace(
      '</title>',
      (end) =>
        `${end}\n    <script>(${String(preload)})(${JSON.stringify(filesIn(bundle))}, ${String(languageFor)})</script>`,
    ),
};
