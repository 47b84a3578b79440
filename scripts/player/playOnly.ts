import { readdirSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SOURCE = normalizePath(resolve('src'));
/** Each takes the place of the file of the same name in src/ui. */
const STAND_INS = `${SOURCE}/player/standIns`;

/** What the site loads on demand, on paths that a saved page never takes. */
const NEVER_LOADED = [
  'friends/collectLinks',
  'friends/noteRuns',
  'friends/WatchRun',
  'storage/keepPlayed',
  'storage/savePack',
];

/** The areas of messages that a saved page carries. The build fails if it reads any other. */
const AREAS = [
  'game',
  'problems',
  'shell',
  'play',
  'goals',
  'friends',
  'results',
  'library',
  'share',
  'settings',
];
const READS_AREA = /\b(?:t|[mM]essages\(\))\.([a-z]\w*)/g;

const stem = (path: string) => path.replace(/\.tsx?$/, '');

/** Cuts the site's source down to what a saved page can use. */
export function playOnly(): Plugin {
  const standIns = readdirSync(STAND_INS);
  const leftOut = new Set<string>();
  return {
    name: 'play-only',
    enforce: 'pre',
    async resolveId(source, importer) {
      const standIn = standIns.find((file) => stem(file) === posix.basename(source));
      const target = standIn && (await this.resolve(source, importer));
      return target && target.id.startsWith(`${SOURCE}/ui/`) ? `${STAND_INS}/${standIn}` : null;
    },
    load: (id) =>
      NEVER_LOADED.some((path) => stem(id) === `${SOURCE}/ui/${path}`) ? 'export {};' : null,
    transform(code, id) {
      if (!/\/src\/messages\/[\w-]+\/index\.ts$/.test(id)) return null;
      // The list of a language's areas, one to a line.
      return code.replace(/^ {2}(\w+),$/gm, (line, area) => {
        if (AREAS.includes(area)) return line;
        leftOut.add(area);
        return '';
      });
    },
    renderChunk(_, { modules }) {
      for (const [id, { code }] of Object.entries(modules)) {
        if (!id.startsWith(`${SOURCE}/`) || id.startsWith(`${SOURCE}/game/`)) continue;
        for (const [, area] of code?.matchAll(READS_AREA) ?? []) {
          if (leftOut.has(area)) this.error(`${id} reads "${area}", which AREAS leaves out.`);
        }
      }
    },
  };
}
