import { defineConfig } from 'vite';
import { declarations } from './scripts/declarations.ts';
import { licences } from './scripts/licences.ts';

/** Each starts a file of its own, which `sideEffects` in package.json lets a bundler leave out. */
const PARTS = [
  'index',
  'botPlayer',
  'game',
  'generate',
  'playGame',
  'problems',
  'read',
  'replay',
  'solve',
  'writeLink',
  'writeMaze',
];

// For Node and bundlers alike. It is built as for a browser, so it imports no other package.
export default defineConfig({
  publicDir: false,
  plugins: [licences(), declarations('api/index')],
  build: {
    lib: { entry: PARTS.map((part) => `src/api/${part}.ts`), formats: ['es'] },
    outDir: 'dist/api',
    target: 'es2023',
    minify: false,
  },
});
