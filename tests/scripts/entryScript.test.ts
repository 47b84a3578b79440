import { globSync } from 'tinyglobby';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const SOURCES = new Map(
  globSync('src/**/*.{ts,tsx}').map((file) => [
    file.replace(/\.tsx?$/, ''),
    readFileSync(file, 'utf8'),
  ]),
);
const STATIC = /^(?:import|export) (?!type )(?:[\w\s,*{}]+ from )?'(\.[^']+)'/gm;
const DYNAMIC = /(?<!typeof )\bimport\('(\.[^']+)'\)/g;
const UNGUARDED = new RegExp(`(?<!withMessages\\(|onDemand\\([^;]*)${DYNAMIC.source}`, 'g');
const ALL_WORDS = 'src/ui/language/messages';

const importsOf = (file, kind) =>
  [...SOURCES.get(file).matchAll(kind)]
    .map(([, path]) => posix.join(file, '..', path))
    .filter((path) => SOURCES.has(path));

function reachedFrom(start, ...kinds) {
  const reached = new Set([start]);
  for (const file of reached)
    for (const path of kinds.flatMap((kind) => importsOf(file, kind))) reached.add(path);
  return [...reached];
}

test('the entry script holds the game, and neither level text nor other screens', () => {
  const entry = reachedFrom('src/main', STATIC);
  expect(entry).toEqual(expect.arrayContaining(['src/game/engine/engine', 'src/ui/play/Dock']));
  for (const late of ['src/site', 'src/ui/play/extras', 'src/game/text/read'])
    expect(entry).not.toContain(late);
});

test('code that may run before all the words have come reads only the early ones', () => {
  const readers = reachedFrom('src/main', STATIC, UNGUARDED).filter((file) =>
    importsOf(file, STATIC).includes(ALL_WORDS),
  );
  expect(readers, 'Use useEarlyMessages, or load these through withMessages').toEqual([]);
  expect(reachedFrom('src/main', STATIC, DYNAMIC)).toContain(ALL_WORDS);
});
