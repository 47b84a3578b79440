import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const ICON_OF = normalizePath(resolve(import.meta.dirname, 'iconOf.ts'));

/**
 * Keeps the shapes of Lucide's icons, and leaves out their names, their React keys and the code for
 * options that we set in CSS: about 2 kB, gzipped, before play.
 */
export const plainIcons: Plugin = {
  name: 'plain-icons',
  apply: 'build',
  transform: {
    filter: { id: /\/lucide-react\/dist\/esm\/icons\/(?!index\.)[\w-]+\.mjs$/, code: 'size: 24,' },
    handler(source) {
      const [, shapes] =
        /^ {2}node: (\[.*?\])(?:,\n {2}aliases: \[[^\]]*\])?\n};$/ms.exec(source) ?? [];
      // Any other is left as it is, and works as Lucide made it.
      if (!shapes) return null;
      const code = `import { iconOf } from ${JSON.stringify(ICON_OF)};
export default /* @__PURE__ */ iconOf(${shapes.replace(/,\s+key: "\w+"/g, '')});`;
      return { code, map: { mappings: '' } };
    },
  },
};
