import { defineConfig } from 'vite';

// Everything is bundled, so the installed package has no dependencies.
export default defineConfig({
  publicDir: false,
  // The browser build of the text decoder leaves out encodings that are never asked for.
  ssr: { noExternal: true, resolve: { conditions: ['browser', 'module'] } },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'mazemunch.js' } },
  },
});
