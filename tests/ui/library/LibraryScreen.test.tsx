import { act, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/game/level/limits';
import { en } from '../../../src/messages/en/index';
import { zhHant } from '../../../src/messages/zh-Hant/index';
import { useMessages } from '../../../src/ui/language/messages';
import { library } from '../../../src/ui/storage/library';
import { named, openLibrary, storedNames } from '../../support/site';
import { fillStorage } from '../../support/storage';

const cards = () => screen.queryAllByRole('heading', { level: 2 }).map((h) => h.textContent);
const expectCards = (...names) => waitFor(() => expect(cards()).toEqual(names));

test('an empty library invites a first maze', async () => {
  const { press } = await openLibrary();
  await press('Make your first');
  expect(await screen.findByRole('dialog', { name: 'Start a maze' })).toBeVisible();
  expect(screen.queryByRole('button', { name: 'New pack' })).toBeNull();
});

test('a card plays its maze, or offers to mend it', async () => {
  await openLibrary([named('Good'), named('Bad', '...')]);
  expect(screen.getByRole('link', { name: 'Play Good' }).hash).toMatch(/^#play\//);
  expect(screen.getByRole('link', { name: 'Mend Bad' }).hash).toMatch(/^#edit\//);
  expect(screen.getByText('3 × 1 · has problems')).toBeVisible();
});

test('searching narrows the cards, and says when none is left', async () => {
  const { user } = await openLibrary([named('Cave 10'), named('Cave 2'), 'P.']);
  await user.type(screen.getByRole('searchbox'), 'cave');
  expect(cards()).toEqual(['Cave 2', 'Cave 10']);
  await user.keyboard('rn');
  expect(cards()).toEqual([]);
  expect(screen.getByText('No maze has that name.')).toBeVisible();
});

test('Enter keeps a new name and Escape drops it', async () => {
  const { user, press } = await openLibrary([named('Cave')]);
  await press('Rename Cave');
  await user.keyboard('Den{Enter}');
  await expectCards('Den');
  await press('Rename Den');
  await user.keyboard('Lair{Escape}');
  expect(screen.getByRole('button', { name: 'Rename Den' })).toHaveFocus();
  expect(await storedNames()).toEqual(['Den']);
});

test.each([
  [' copy', en],
  ['（副本）', zhHant],
])('a duplicate ends in "%s", even when the name is at its limit', async (suffix, t) => {
  const long = 'x'.repeat(LIMITS.nameLength);
  const { press } = await openLibrary([named(long)], t);
  await press(t.library.card.duplicate(long));
  await waitFor(() => expect(cards()).toEqual([long.slice(suffix.length) + suffix, long]));
});

test('a deleted maze comes back by Undo, or from the bin', async () => {
  const { press } = await openLibrary([named('Cave'), named('Den')]);
  await press('Delete Cave');
  await expectCards('Den');
  await press('Undo');
  await expectCards('Cave', 'Den');
  await press('Delete Den');
  await press('Bin (1)');
  expect(screen.getByText('30 days left')).toBeVisible();
  await press('Restore Den');
  await screen.findByText('The bin is empty.');
  expect([location.hash, screen.queryByText('Undo')]).toEqual(['#library/bin', null]);
  await press('Back to my mazes');
  await expectCards('Cave', 'Den');
  expect(screen.getByRole('heading', { name: 'My mazes' })).toHaveFocus();
  expect(location.hash).toBe('#library');
});

test('a maze in the bin can be deleted for good', async () => {
  const { press } = await openLibrary([named('Cave')]);
  await press('Delete Cave');
  await press('Bin (1)');
  await press('Delete Cave for good');
  expect(await screen.findByText('Deleted “Cave” for good.')).toBeVisible();
  expect(await library.list()).toMatchObject({ records: [], bin: [] });
});

test('a change that storage refuses stays on screen, marked as not saved', async () => {
  const { user, press } = await openLibrary([named('Cave')]);
  fillStorage();
  await press('Rename Cave');
  await user.keyboard('Den{Enter}');
  expect(await screen.findByText(/that change may not be kept/)).toBeVisible();
  await expectCards('Den');
  expect(await screen.findByText('Not saved')).toBeVisible();
});

test('storage that cannot be read is not taken for an empty library', async () => {
  const { press } = await openLibrary([named('Cave')]);
  fillStorage('getAll');
  await press('Export all');
  expect(await screen.findByText(/so no backup was made/)).toBeVisible();
  await press('Duplicate Cave');
  expect(await screen.findByRole('alert')).toHaveTextContent('stored mazes cannot be shown');
  expect(screen.queryByRole('button', { name: 'Make your first' })).toBeNull();
});

test('a change of language rewords the cards and keeps the search', async () => {
  const { user } = await openLibrary(['P.', named('Cave')]);
  await user.type(screen.getByRole('searchbox'), '未命名');
  expect(cards()).toEqual([]);
  act(() => useMessages.setState(zhHant));
  expect(cards()).toEqual(['未命名迷宮']);
  expect(screen.getByRole('button', { name: '刪除「未命名迷宮」' })).toBeVisible();
  expect(screen.getByText('2 × 1')).toBeVisible();
});
