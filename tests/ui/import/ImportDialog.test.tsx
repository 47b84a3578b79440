import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { codeFragment } from '../../../src/game/link/link';
import { zhHant } from '../../../src/messages/zh-Hant/index';
import { useMessages } from '../../../src/ui/language/messages';
import { writeBackup } from '../../../src/ui/storage/backup';
import { addMazes, library } from '../../../src/ui/storage/library';
import { packs } from '../../../src/ui/storage/packs';
import { draftOfText, recordOf } from '../../../src/ui/storage/records';
import { closeDialog, openDialog } from '../../../src/ui/widgets/dialogs';
import playingV1 from '../../fixtures/library-v1-playing.json';
import { HALL, pixelMapOf, savedPageOf, TWO_ARRAYS, YARD } from '../../support/foreign';
import { draft } from '../../support/mazes';
import { findDialog, named, openLibrary, storedNames } from '../../support/site';
import { fillStorage } from '../../support/storage';

const FOREIGN = 'level 2\n7,7,7,7\n7,9,2,7\n7,7,7,7';

function importFiles(files) {
  const incoming = Object.entries(files).map(([name, text]) => new File([text], name));
  act(() => openDialog('import', { incoming }));
}

async function paste(text) {
  const site = await openLibrary();
  await site.press('Paste a link');
  expect((await findDialog('Paste a link')).getByText('Open it')).toBeDisabled();
  await site.user.paste(text);
  await site.press('Open it');
  return site;
}

const rowsOf = (dialog) => dialog.getAllByRole('listitem').map((row) => row.textContent);
const expectRows = (dialog, ...rows) =>
  waitFor(() => expect(rowsOf(dialog)).toEqual(rows.map((row) => expect.stringContaining(row))));

test('a pasted message opens the link in it', async () => {
  const fragment = codeFragment({ kind: 'maze', draft: draft('P..') });
  await paste(`Try this: https://example.org/${fragment} and tell me`);
  await waitFor(() => expect(location.hash).toBe(fragment));
  expect(await storedNames()).toEqual([]);
});

test('a pasted maze is kept and played', async () => {
  await paste(named('Cave'));
  await waitFor(() => expect(location.hash).toMatch(/^#play\//));
  expect(await storedNames()).toEqual(['Cave']);
});

test('pasted text that is no maze is refused, in whichever language is in use', async () => {
  await openLibrary();
  act(() => openDialog('import', { incoming: ['Buy milk\nand some eggs'] }));
  const row = await screen.findByRole('listitem');
  expect(row).toHaveTextContent('Pasted text This does not look like a maze.');
  act(() => useMessages.setState(zhHant));
  expect(row).toHaveTextContent('貼上的文字');
  expect(row).not.toHaveTextContent(/[a-z]/);
});

test('several files are each judged, and the report can be brought back', async () => {
  const { press } = await openLibrary();
  importFiles({ 'good.txt': '#P..#', 'trap.txt': '#P G.#', 'odd.csv': FOREIGN });
  const summary = '2 of 3 could be read. 2 mazes are in My mazes. 1 file needs a legend first.';
  await screen.findByText(summary);
  await expectRows(await findDialog('Import'), 'Beatable.', 'Impossible.', 'It needs a legend.');
  expect(await storedNames()).toEqual(['good', 'trap']);
  await press('Close');
  await press('Last report');
  expect(await screen.findByText(summary)).toBeVisible();
});

test('mazes that storage refuses are marked, and still open', async () => {
  const { press } = await openLibrary();
  fillStorage('add');
  importFiles({ 'a.txt': 'P.', 'b.txt': 'P..' });
  await screen.findByText(/so 2 mazes could not be saved/);
  await expectRows(await findDialog('Import'), 'Not saved', 'Not saved');
  await press('Open a.txt');
  expect(await screen.findByText(/this maze is not in My mazes/)).toBeVisible();
  expect(location.hash).toMatch(/^#m=/);
});

test('in Chinese, a library file says what was new and what was not', async () => {
  await openLibrary([named('Cave')], zhHant);
  const listing = await library.list();
  const records = [...listing.records, recordOf(draft(named('Den')))];
  importFiles({ 'all.json': writeBackup({ ...listing, records }) });
  expect(await screen.findByText(/已加入/)).toHaveTextContent(
    '已加入 1 個迷宮。原本就有：1 個迷宮。',
  );
  expect(await storedNames()).toEqual(['Cave', 'Den']);
});

test('a legend is guessed, corrected and used', async () => {
  const { user, press } = await paste(FOREIGN);
  const dialog = await findDialog('Legend: Pasted text');
  const choose = (name, tile) => user.selectOptions(dialog.getByRole('combobox', { name }), tile);
  expect(dialog.getByLabelText('Lines to drop at the top')).toHaveValue(1);
  expect(dialog.getByRole('combobox', { name: /^7/ })).toHaveDisplayValue('Wall');
  await choose(/^2/, 'Player');
  await choose(/^9/, 'Player');
  expect(dialog.getByRole('status')).toHaveTextContent('2 players');
  await choose(/^2/, 'Pellet');
  await choose(/^9/, 'Floor');
  expect(dialog.getByRole('status')).toHaveTextContent('a start was chosen');
  await choose(/^9/, 'Player');
  expect(dialog.getByRole('status')).toBeEmptyDOMElement();
  await press('Use this legend');
  await waitFor(() => expect(location.hash).toMatch(/^#play\//));
  expect((await library.list()).records[0].text).toContain('####\n#P.#\n####');
});

test.each([
  ['Buy milk', 'This does not look like a maze.'],
  ['https://example.org/#daily', 'There is no maze or page at this address.'],
])('the paste box keeps %s, and says why it does not open', async (text, why) => {
  await paste(text);
  expect(screen.getByRole('alert')).toHaveTextContent(why);
  expect(screen.getByRole('textbox')).toHaveValue(text);
});

test('a library file can be pasted too, and the links that it keeps are not followed', async () => {
  const text = JSON.stringify(playingV1.file);
  expect(text).toContain('#m=');
  await paste(text);
  expect(await screen.findByText(/^Added /)).toBeVisible();
  expect(location.hash).toBe('#library');
});

test('a report counts the mazes that are in the library now', async () => {
  const { press } = await openLibrary();
  importFiles({ 'a.txt': named('Twin'), 'b.txt': named('Twin'), 'c.txt': named('Other') });
  await screen.findByText(/2 mazes are in My mazes/);
  await press('Close');
  await press('Delete Other');
  await press('Last report');
  expect(await screen.findByText(/1 maze is in My mazes/)).toBeVisible();
});

test('mazes in one alphabet share a correction, and only the ticked ones are added', async () => {
  const { user, press } = await paste(TWO_ARRAYS);
  const dialog = await findDialog('Legend: Pasted text');
  await user.selectOptions(dialog.getByRole('combobox', { name: /^5/ }), 'Power pellet');
  await user.click(dialog.getByRole('checkbox', { name: 'All 2 mazes' }));
  expect(dialog.getByRole('button', { name: 'Add 0 mazes' })).toBeDisabled();
  await user.click(dialog.getByRole('checkbox', { name: 'yard' }));
  await press('Add 1 maze');
  await waitFor(() => expect(location.hash).toMatch(/^#play\//));
  expect(await storedNames()).toEqual(['yard']);
  expect((await library.list()).records[0].text).toContain('#*#*#*#');
});

test('two presses add the mazes once, and report each', async () => {
  await paste(TWO_ARRAYS);
  const add = await screen.findByRole('button', { name: 'Add 2 mazes' });
  fireEvent.click(add);
  fireEvent.click(add);
  await expectRows(await findDialog('Import'), 'hall', 'yard');
  expect(await storedNames()).toEqual(['hall', 'yard']);
});

test('leaving while a maze is being stored keeps it, and does not open it', async () => {
  await paste(FOREIGN);
  fireEvent.click(await screen.findByRole('button', { name: 'Use this legend' }));
  act(closeDialog);
  await waitFor(async () => expect(await storedNames()).toHaveLength(1));
  await library.list();
  expect(location.hash).toBe('#library');
});

test('many wall symbols are one row, which changes them all or opens', async () => {
  const art = ['╔═══════╗', '║P......║', '║.╠╣.╠╣.║', '║.......║', '╚═══════╝'];
  const { user, press } = await paste(JSON.stringify(art.map((row) => Array.from(row))));
  const dialog = await findDialog('Legend: Pasted text');
  expect(dialog.getAllByRole('combobox')).toHaveLength(3);
  const all = dialog.getByRole('combobox', { name: '8 symbols' });
  await user.selectOptions(all, 'Ice');
  await press('8 symbols');
  expect(dialog.getByRole('combobox', { name: /^╔/ })).toHaveDisplayValue('Ice');
  await user.selectOptions(dialog.getByRole('combobox', { name: /^╔/ }), 'Wall');
  expect(all).toHaveDisplayValue('Mixed');
});

test('the last report keeps a pixel map, and says that a picture is gone', async () => {
  const { press } = await openLibrary();
  const incoming = [
    new File([pixelMapOf(HALL)], 'map.png'),
    new File(['photo'], 'cat.jpg', { type: 'image/jpeg' }),
  ];
  act(() => openDialog('import', { incoming }));
  await screen.findByText(/0 of 2 could/);
  await expectRows(await findDialog('Import'), 'needs a legend', 'can be traced');
  await press('Close');
  await press('Last report');
  await screen.findByText(/0 of 2 could/);
  await expectRows(await findDialog('Import'), 'needs a legend', 'Open it again');
  await press('Legend for map.png');
  expect(screen.getByRole('combobox', { name: /^#0000ff/ })).toHaveDisplayValue('Wall');
});

const PACK = {
  kind: 'pack',
  name: 'Two',
  drafts: [draft(named('Cave')), draft(['name: Yard', ...YARD].join('\n'))],
};
const PACK_LINK = codeFragment(PACK);

test('a saved page brings its pack back, once', async () => {
  await openLibrary();
  importFiles({ 'two.html': savedPageOf(PACK_LINK), 'again.html': savedPageOf(PACK_LINK) });
  await screen.findByText(/2 of 2 could be read. 2 mazes are/);
  await expectRows(await findDialog('Import'), 'added to My mazes', 'added to My mazes');
  expect(await storedNames()).toEqual(['Cave', 'Yard']);
  expect([...packs.entries()].map(([, pack]) => pack.name)).toEqual(['Two']);
});

test('each edition of a pack is kept, even if only its notes differ', async () => {
  await openLibrary();
  packs.set('mine', { name: 'Two', mazeIds: await addMazes(PACK.drafts) });
  const noted = (note) =>
    savedPageOf(codeFragment({ ...PACK, drafts: PACK.drafts.map((maze) => ({ ...maze, note })) }));
  importFiles({ 'a.html': noted('Hurry'), 'b.html': noted('Wait'), 'c.html': noted('Wait') });
  await screen.findByText(/3 of 3 could be read/);
  const noteOf = async (id) => draftOfText((await library.get(id)).record.text).note;
  const notes = await Promise.all(packs.entries().map(([, { mazeIds }]) => noteOf(mazeIds[0])));
  expect(notes.toSorted()).toEqual(['', 'Hurry', 'Wait']);
});

test('a pack that repeats a maze is brought back once', async () => {
  await openLibrary();
  const page = savedPageOf(codeFragment({ ...PACK, drafts: [...PACK.drafts, PACK.drafts[0]] }));
  importFiles({ 'a.html': page, 'b.html': page });
  await screen.findByText(/2 of 2 could be read/);
  expect(packs.entries().map(([, { mazeIds }]) => mazeIds.length)).toEqual([2]);
});

test('a saved pack that storage refuses says so, and still opens', async () => {
  await openLibrary();
  fillStorage('add');
  importFiles({ 'two.html': savedPageOf(PACK_LINK) });
  expect(await screen.findByText(/this pack is not in My mazes/)).toBeVisible();
  expect(location.hash).toBe(PACK_LINK);
});

test('a page of one’s own pack opens it, and adds no second one', async () => {
  await openLibrary();
  packs.set('mine', { name: 'Two', mazeIds: await addMazes(PACK.drafts) });
  importFiles({ 'two.html': savedPageOf(PACK_LINK) });
  await waitFor(() => expect(location.hash).toBe(PACK_LINK));
  expect(packs.entries().map(([id]) => id)).toEqual(['mine']);
});

test('a page with a pupil’s results opens on them, and stores no pack', async () => {
  await openLibrary();
  const results = { name: 'Bo', runs: [{ moves: 'RR', extraLives: 0 }] };
  importFiles({ 'bo.html': savedPageOf(codeFragment({ ...PACK, results })) });
  await screen.findByRole('heading', { name: /won 1 of 2/ });
  expect(await storedNames()).toEqual([]);
});
