import { expect, test } from 'vitest';
import { importText } from '../../../src/game/import/importText';
import { FORMATS } from '../../../src/game/text/formats';
import { draft } from '../../support/mazes';

test('a .lay file reads back as the same maze', () => {
  const maze = draft('######', '#P.*G#', '######');
  const { text, losses } = FORMATS.lay.write(maze);
  expect({ text, losses }).toEqual({ text: '%%%%%%\n%P.oG%\n%%%%%%\n', losses: [] });
  expect(importText(text).shared.draft).toEqual(maze);
});

test('an export names everything that it drops', () => {
  expect(FORMATS.plain.write(draft('name: N', 'author: A', 'lives: 2', '_P*-B'))).toEqual({
    text: ' P. G\n',
    losses: [
      'the name',
      'the author',
      'the rules',
      'power pellets (written as pellets)',
      'doors (written as floor)',
      'fixed ghost behaviours (written as G)',
      'bare floor at the edge (readers trim it; add a border)',
    ],
  });
});
