import type { Plugin } from 'vite';

const FRONT = /\/node_modules\/(react|react-dom|scheduler)\/(index|client|jsx-runtime)\.js$/;
const BODY = /\/node_modules\/(react|react-dom|scheduler)\/cjs\/[\w-]+\.production\.js$/;

/** A front file only chooses between a development body and a production one. */
function frontAsModule(code: string): string {
  const [body] = /'\.\/cjs\/[\w-]+\.production\.js'/.exec(code) ?? [];
  return `export * from ${body}; export * as default from ${body};`;
}

/** A body requires at its start, and gives each export its first value at its top level. */
function bodyAsModule(code: string): string {
  const links: string[] = [];
  const rest = code
    .replace(/(\w+) = require\(("[\w-]+")\)/g, (_, name: string, source: string) => {
      links.push(`import * as ${name} from ${source};`);
      return `unused_${name}`;
    })
    .replace(/^exports\.(\w+) =/gm, (_, name: string) => {
      links.push(`export { exported_${name} as ${name} };`);
      return `var exported_${name} =`;
    })
    .replace(/\bexports\.(?=\w)/g, 'exported_');
  return links.join('') + rest;
}

/**
 * React comes as CommonJS, of which a bundler has to keep every export. Written as ES modules, the
 * same code loses the parts that nothing uses: about 3 kB, gzipped.
 */
export const reactAsModules: Plugin = {
  name: 'react-as-modules',
  apply: 'build',
  // React's developer tools are for the dev server.
  config: () => ({ define: { __REACT_DEVTOOLS_GLOBAL_HOOK__: 'undefined' } }),
  transform: {
    filter: { id: [FRONT, BODY] },
    handler(source, id) {
      const code = FRONT.test(id) ? frontAsModule(source) : bodyAsModule(source);
      if (/\brequire\(|\bmodule\.exports\b/.test(code))
        this.error('React is laid out in a new way. Mend this plugin, or build without it.');
      return { code, map: null };
    },
  },
};
