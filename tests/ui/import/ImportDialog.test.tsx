import { act, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { codeFragment } from '../../../src/game/link/link';
import { zhHant } from '../../../src/messages/zh-Hant/index';
import { useMessages } from '../../../src/ui/language/messages';
import { writeBackup } from '../../../src/ui/storage/backup';
import { library } from '../../../src/ui/storage/library';
import { recordOf } from '../../../src/ui/storage/records';
import { openDialog } from '../../../src/ui/widgets/dialogs';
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
  const summary = /^2 of 3 files could be read. 2 mazes are in My mazes./;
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
  await choose(/^2/, 'Pellet');
  await choose(/^9/, 'Floor');
  expect(dialog.getByRole('status')).toHaveTextContent('There is no player.');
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

test('a library file can be pasted too', async () => {
  await paste(writeBackup({ records: [recordOf(draft(named('Kept')))], damaged: [], bin: [] }));
  expect(await screen.findByText(/Added 1 maze\./)).toBeVisible();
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
