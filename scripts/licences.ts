import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const LICENCES_FILE = 'third-party-licences.txt';

function noticeOf(name: string): string {
  const read = (file: string) => readFileSync(`node_modules/${name}/${file}`, 'utf8');
  const { version, license } = JSON.parse(read('package.json'));
  return `\n## ${name} - ${version} (${license})\n\n${read('LICENSE').trim()}\n`;
}

/** Has Vite list the licences of bundled modules, and adds those of packages shipped other ways. */
export const licences = (alsoShipped: readonly string[] = []): Plugin => ({
  name: 'licences',
  config: () => ({ build: { license: { fileName: LICENCES_FILE } } }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const file = bundle[LICENCES_FILE];
      if (file?.type !== 'asset') this.error(`${LICENCES_FILE} was not made.`);
      else file.source = String(file.source) + alsoShipped.map(noticeOf).join('');
    },
  },
});
