import { expect, test } from 'vitest';
import { en } from '../../../src/messages/en/index';
import { zhHant } from '../../../src/messages/zh-Hant/index';
import { matching } from '../../../src/ui/library/search';

const found = (t, names, query = '') =>
  matching(
    t,
    names.map((name) => ({ name, updatedAt: 1 })),
    query,
  ).map(({ name }) => name);

test('every word must match, whatever the case and accents', () => {
  expect(found(en, ['Café Noir', 'Cafe', 'Noir'], 'noir CAFE')).toEqual(['Café Noir']);
});

test('an untitled maze is found by the word that is shown', () => {
  expect(found(en, ['', 'Cave'], 'untitled')).toEqual(['']);
  expect(found(zhHant, ['', 'Cave'], '未命名')).toEqual(['']);
  expect(found(zhHant, ['', 'Cave'], 'untitled')).toEqual([]);
});

test('mazes of the same age sort as people count, and as the language does', () => {
  expect(found(en, ['m100', '', 'm2', 'm10', 'm1'])).toEqual(['m1', 'm2', 'm10', 'm100', '']);
  // Taiwan sorts by the number of strokes, which is not the order of the code points.
  expect(found(zhHant, ['侵', '山', '水'])).toEqual(['山', '水', '侵']);
  expect(found(en, ['水', '山', '侵'])).toEqual(['侵', '山', '水']);
});

test('a newer maze comes first, whatever its name', () => {
  const records = [
    { name: 'a', updatedAt: 1 },
    { name: 'z', updatedAt: 2 },
  ];
  expect(matching(en, records, '')).toEqual(records.toReversed());
});
