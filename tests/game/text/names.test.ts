import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importText } from '../../../src/game/import/importText';
import { cleanName } from '../../../src/game/level/draft';
import { codeFragment, textFragment } from '../../../src/game/link/link';
import { writeLevelText } from '../../../src/game/text/write';
import { anyTypedName, draft } from '../../support/mazes';

const MAZE = draft('#P.G#');
const linkTo = (maze) => codeFragment({ kind: 'maze', draft: maze });
const opened = (text) => importText(text).shared.draft;

test('any name is the same in a link, a text link and level text, which is what is stored', () => {
  fc.assert(
    fc.property(anyTypedName, anyTypedName, (name, author) => {
      const maze = { ...MAZE, name: cleanName(name), author: cleanName(author) };
      for (const write of [linkTo, textFragment, writeLevelText])
        expect(opened(write(maze))).toEqual(maze);
    }),
    { seed: 7, numRuns: 1500 },
  );
});

test('a link and a file that hold zero-width spaces open with the same name', () => {
  const maze = { ...MAZE, name: '\u200b Deep\u200bca\ufeffve' };
  for (const write of [linkTo, writeLevelText]) expect(opened(write(maze)).name).toBe('Deepcave');
});

test('a per cent sign in a name does not make a .lay file', () => {
  expect(opened('name: 100%\n_P*')).toEqual(draft('name: 100%', '_P*'));
});

test('joiners, which change how a name looks, are kept', () => {
  const name = '👩\u200d🚀 می\u200cرو';
  expect(opened(`name: ${name}\n#P.G#`).name).toBe(name);
});
