import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fingerprint } from '../../../src/game/level/fingerprint';
import { codeFragment } from '../../../src/game/link/link';
import { writeLevelText } from '../../../src/game/text/write';
import { navigate } from '../../../src/ui/navigation/route';
import { keepPlayed } from '../../../src/ui/storage/keepPlayed';
import { addMazes, library } from '../../../src/ui/storage/library';
import { packs, savedPackId } from '../../../src/ui/storage/packs';
import { progresses } from '../../../src/ui/storage/progresses';
import { recordResult } from '../../../src/ui/storage/results';
import { savePack } from '../../../src/ui/storage/savePack';
import { useDialog } from '../../../src/ui/widgets/dialogs';
import { draft } from '../../support/mazes';
import { findDialog, openLibrary, storedNames } from '../../support/site';
import { fillStorage } from '../../support/storage';

const cave = draft('name: Cave', 'author: Ann', 'P..');
const drafts = [draft('name: One', 'P.'), draft('name: Two', 'P...')];
const CHALLENGE = { kind: 'run', draft: cave, moves: 'RR', name: 'Bo' };
const PACK = { kind: 'pack', name: 'Tour', drafts };

async function openPlayed(...links) {
  const site = await openLibrary();
  for (const [at, shared] of links.entries()) await keepPlayed(shared, codeFragment(shared), at);
  act(() => navigate('#library/played'));
  await screen.findByRole('heading', { name: 'Played' });
  return site;
}

const cards = () =>
  screen.queryAllByRole('listitem').map((card) => card.textContent.replace(/[\u2066-\u2069]/g, ''));

test('the newest is first, with who made it, who sent it and how it went', async () => {
  await openPlayed(CHALLENGE, PACK);
  await expect
    .poll(cards)
    .toEqual([
      expect.stringMatching(/^Tour.*0 of 2 cleared/),
      expect.stringMatching(/^Caveby Ann.*Challenged by Bo.*Not won yet/),
    ]);
  act(() => {
    recordResult(fingerprint(cave), { score: 20, timeMs: 1500, medal: 'gold' });
    progresses.set(fingerprint(...drafts), { cleared: [1], stage: 0 });
  });
  expect(cards()).toEqual([expect.stringContaining('1 of 2'), expect.stringContaining('1.5')]);
  expect(screen.getByRole('img', { name: /Gold/ })).toBeVisible();
});

test('an entry is removed, brought back, and copied for editing', async () => {
  const { press } = await openPlayed(CHALLENGE);
  await press('Remove Cave');
  expect(cards()).toEqual([]);
  await press('Undo');
  await screen.findByText(/^by /);
  await press('Edit a copy of Cave');
  await expect.poll(storedNames).toEqual(['Cave']);
});

test('a saved pack is remixed, and saving it again leaves the remix alone', async () => {
  const { press } = await openPlayed(PACK);
  await press('Save pack');
  await press('Remix');
  await findDialog('Pack');
  await press('Remove One');
  await act(() => savePack(savedPackId(fingerprint(...drafts), 'Tour', drafts), 'Tour', drafts));
  expect(await storedNames()).toEqual(['One', 'Two']);
  expect(packs.entries().map(([, { name, mazeIds }]) => [name, mazeIds.length])).toEqual([
    ['Tour', 1],
  ]);
});

test.each([
  ['name', { name: 'Grand tour' }],
  ['maze name', { drafts: [{ ...drafts[0], name: 'First' }, drafts[1]] }],
  ['note', { drafts: [drafts[0], { ...drafts[1], note: 'Hurry' }] }],
])('a saved pack that comes again with a new %s is saved and remixed afresh', async (_, change) => {
  const { press } = await openPlayed(PACK);
  await press('Save pack');
  await screen.findByRole('button', { name: 'Remix' });
  const newer = { ...PACK, ...change };
  await act(() => keepPlayed(newer, codeFragment(newer), 1));
  await press('Save pack');
  await press('Remix');
  const dialog = await findDialog('Pack');
  expect(dialog.getByLabelText('Pack name')).toHaveValue(newer.name);
  const { records } = await library.list();
  const { mazeIds } = packs.get(useDialog.getState().dialog.data.id);
  expect(mazeIds.map((id) => records.find((record) => record.id === id).text)).toEqual(
    newer.drafts.map((each) => writeLevelText(each)),
  );
  expect(packs.entries()).toHaveLength(2);
});

test('a pack that storage refuses says so, and leaves no empty pack', async () => {
  const { press } = await openPlayed(PACK);
  fillStorage('add');
  await press('Save pack');
  expect(await screen.findByText(/could not be saved/)).toBeVisible();
  expect(packs.entries()).toEqual([]);
});

test('one’s own pack leads to its builder, until its mazes or their order differ', async () => {
  const { press } = await openPlayed(PACK);
  const mazeIds = await addMazes(drafts);
  act(() => void packs.set('mine', { name: 'Mine', mazeIds: mazeIds.toReversed() }));
  await screen.findByRole('button', { name: 'Save pack' });
  act(() => void packs.set('mine', { name: 'Mine', mazeIds }));
  await press('Edit pack');
  expect((await findDialog('Pack')).getByLabelText('Pack name')).toHaveValue('Mine');
});
