import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { reactAsModules } from '../../scripts/slimming/reactAsModules';
import { unusedReact, withoutUnused } from '../../scripts/slimming/unusedReact';

const REACT_DOM = readFileSync('node_modules/react-dom/cjs/react-dom-client.production.js', 'utf8');

const bundle = (code) =>
  build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    plugins: [
      { name: 'page', resolveId: (id) => (id === 'page' ? id : null) },
      { name: 'source', load: (id) => (id === 'page' ? code : null) },
      unusedReact,
      reactAsModules,
    ],
    build: { write: false, minify: false, rolldownOptions: { input: 'page' } },
  });

test('React loses the bodies of functions, and nothing that it declares', () => {
  const declared = (code) => code.match(/^(function |var |exports\.)[\w$]+/gm).toSorted();
  const slim = withoutUnused(REACT_DOM);
  expect(declared(slim)).toEqual(declared(REACT_DOM));
  expect(slim).toContain('function startViewTransition() { throw');
  expect(slim).not.toContain('FragmentInstance.prototype');
});

test('a React that has renamed one of them fails the build', () => {
  expect(() => withoutUnused(REACT_DOM.replaceAll('getResource', 'resourceOf'))).toThrow(
    'no longer has getResource',
  );
});

test('importing a feature that is left out fails the build', async () => {
  const using = (name) => bundle(`import { ${name} } from 'react'; console.log(${name});`);
  await expect(using('Suspense')).resolves.toBeDefined();
  await expect(using('ViewTransition')).rejects.toThrow('ViewTransition');
});

test('no component uses one of those that need no import', () => {
  const users = globSync('src/**/*.tsx').filter((file) =>
    /<(link|meta|script|style|title)\b|<Fragment[^>]*\bref=/.test(readFileSync(file, 'utf8')),
  );
  expect(users).toEqual([]);
});
