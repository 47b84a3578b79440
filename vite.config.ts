import { createHash } from 'node:crypto';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { languageFiles } from './scripts/languageFiles.ts';
import { licences } from './scripts/licences.ts';
import { linkPreview } from './scripts/linkPreview.ts';
import { playerTemplate } from './scripts/player/plugin.ts';
import { definePublicAddress } from './scripts/publicAddress.js';
import { plainIcons } from './scripts/slimming/plainIcons.ts';
import { reactAsModules } from './scripts/slimming/reactAsModules.ts';
import { unusedReact } from './scripts/slimming/unusedReact.ts';

const POLICY = [
  "default-src 'none'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** Our files, and exactly the scripts that the build has written into the page. */
function scriptSources(html: string): string {
  const hashes = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return ["script-src 'self'", ...hashes].join(' ');
}

/** In a meta tag, since a static host may set no headers. The dev server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: [...POLICY, scriptSources(html)].join('; '),
      },
      injectTo: 'head-prepend',
    },
  ],
};

/** A link waits for the entry and its own reader, and the site follows. Screens load on demand. */
const SCRIPTS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'], priority: 2 },
  { name: 'linkCode', test: /\/game\/link\/code\.ts$/, priority: 1 },
  { name: 'linkText', test: /\/game\/link\/textLink\.ts$/, priority: 1 },
  // Icons go here too, or each shared one would be a request of its own.
  { name: 'site', test: /lucide-react|\/src\/(site\.tsx|ui\/link\/(?!reading(Intact|Text)))/ },
];

export default defineConfig({
  base: './',
  define: definePublicAddress(),
  build: {
    // The oldest with all that we use. Firefox gained :has() last, in 121.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    outDir: 'dist/site',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: SCRIPTS } } },
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    unusedReact,
    reactAsModules,
    plainIcons,
    languageFiles,
    linkPreview,
    playerTemplate(),
    contentSecurityPolicy,
    // The typeface comes in through CSS, and the service worker is bundled apart.
    licences([
      '@fontsource/press-start-2p',
      'workbox-core',
      'workbox-precaching',
      'workbox-routing',
      'workbox-strategies',
    ]),
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        // offline.js keeps only the languages in use.
        globIgnores: ['assets/language.*', 'languages.js'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Mazemunch',
        short_name: 'Mazemunch',
        description: 'Paint a maze, prove it, play it, share it.',
        background_color: '#07080f',
        theme_color: '#0e1020',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
    }),
  ],
});
