import { defineConfig, type Plugin } from 'vite';
import { licences } from './scripts/licences.ts';
import { definePublicAddress } from './scripts/publicAddress.js';
import { sourceStamp, STAMP_FILE } from './scripts/sourceStamp.js';

/** Tells `npm start` what was built. This bundle is made last, so it speaks for the site too. */
const stamp: Plugin = {
  name: 'source-stamp',
  buildStart() {
    this.emitFile({ type: 'asset', fileName: STAMP_FILE, source: sourceStamp() });
  },
};

// Everything is bundled, so the installed package has no dependencies.
export default defineConfig({
  publicDir: false,
  define: definePublicAddress(),
  plugins: [licences(), stamp],
  // The browser build of the text decoder leaves out encodings that are never asked for.
  ssr: { noExternal: true, resolve: { conditions: ['browser', 'module'] } },
  build: {
    ssr: 'src/cli/main.ts',
    ssrEmitAssets: true,
    outDir: 'dist/cli',
    target: 'node20',
    // All in one folder, so that `../site` is the same place from each.
    rolldownOptions: {
      output: { entryFileNames: 'mazemunch.js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
