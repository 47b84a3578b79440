import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli';

const pagesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them: lower case, with no punctuation, and hyphens for spaces. */
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  Array.from(proseOf(page).matchAll(/(?:\]\(|src=")([^)"]+)/g), ([, link]) => link)
    .filter((link) => !URL.canParse(link))
    .map((link) => link.split('#'))
    .map(([path, anchor]) => ({ file: path ? join(dirname(page), path) : page, anchor }));

test.each([...pagesIn('.'), ...pagesIn('docs')])('every link in %s leads somewhere', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const linked = linksOf('README.md').map(({ file }) => file);
  expect(pagesIn('docs').filter((page) => !linked.includes(page))).toEqual([]);
});

test.each(['solve', 'link'])('%s prints what the README says of its maze', async (command) => {
  const readme = readFileSync('README.md', 'utf8');
  const [maze] = /(?<=```text\n).*?(?=```)/s.exec(readme);
  const [, promised] = new RegExp(`mazemunch ${command} vault.txt +# (.+)`).exec(readme);
  expect((await cli([command, '-'], maze)).out).toContain(promised);
});
