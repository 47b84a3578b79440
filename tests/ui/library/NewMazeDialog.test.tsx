import { waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { gadgetsIn } from '../../../src/game/level/census';
import { validate } from '../../../src/game/level/levelMap';
import { PRESETS } from '../../../src/game/level/rules';
import { Tile } from '../../../src/game/level/tiles';
import { zhHant } from '../../../src/messages/zh-Hant/index';
import { library } from '../../../src/ui/storage/library';
import { draftOfText } from '../../../src/ui/storage/records';
import { findDialog, openLibrary } from '../../support/site';

async function mazeInEditor() {
  await waitFor(() => expect(location.hash).toMatch(/^#edit\//));
  const { record } = await library.get(location.hash.split('/')[1]);
  return draftOfText(record.text);
}

test('a template opens in the editor at the size that was typed', async () => {
  const { user, press } = await openLibrary();
  await press('Make your first');
  const dialog = await findDialog('Start a maze');
  await user.click(dialog.getByRole('radio', { name: 'Small' }));
  await user.tripleClick(dialog.getByLabelText('Width'));
  await user.keyboard('7');
  expect(dialog.getByRole('radio', { name: 'Small' })).not.toBeChecked();
  expect(dialog.getByLabelText('Ghost house')).not.toBeChecked();
  await press(/^Solid rock/);
  expect(await mazeInEditor()).toMatchObject({ width: 7, height: 9, rules: PRESETS.arcade });
});

test('a puzzle starts small and playable, with a way out and no ghost', async () => {
  const { user, press } = await openLibrary();
  await press('Make your first');
  const dialog = await findDialog('Start a maze');
  await user.click(dialog.getByRole('radio', { name: 'Puzzle' }));
  await press(/^Room/);
  const puzzle = await mazeInEditor();
  expect(puzzle).toMatchObject({ width: 11, height: 9, rules: PRESETS.puzzle });
  expect(puzzle.cells).toContain(Tile.wayOut);
  expect(validate(puzzle)).toMatchObject({ level: { ghosts: [] }, problems: [] });
});

test('a size that was chosen outlasts a change of kind', async () => {
  const { user, press } = await openLibrary();
  await press('Make your first');
  const dialog = await findDialog('Start a maze');
  await user.click(dialog.getByRole('radio', { name: 'Arcade' }));
  await user.click(dialog.getByRole('radio', { name: 'Puzzle' }));
  await press(/^Empty/);
  expect(await mazeInEditor()).toMatchObject({ width: 28, height: 31, rules: PRESETS.puzzle });
});

test('in Chinese, a generated maze is offered once it is proved', async () => {
  const { user, press } = await openLibrary([], zhHant);
  await press('做第一個迷宮');
  const dialog = await findDialog('新增迷宮');
  await user.click(dialog.getByRole('radio', { name: '小' }));
  expect(dialog.getByLabelText('不限')).toBeChecked();
  await press(/已證明可以過關/);
  expect(await mazeInEditor()).toMatchObject({ width: 11, height: 9 });
});

test('a puzzle is generated from the gadgets and steps that were chosen', async () => {
  const { user, press } = await openLibrary();
  await press('Make your first');
  const dialog = await findDialog('Start a maze');
  await user.click(dialog.getByRole('radio', { name: 'Puzzle' }));
  for (const name of ['Key', 'Switch', 'Portal']) await user.click(dialog.getByLabelText(name));
  await user.tripleClick(dialog.getByLabelText('Steps to solve'));
  await user.keyboard('9');
  await user.click(await dialog.findByText('Shortest: 9 steps.', {}, { timeout: 10_000 }));
  const puzzle = await mazeInEditor();
  expect(puzzle.rules).toEqual(PRESETS.puzzle);
  expect(gadgetsIn(puzzle)).toEqual(['portal', 'wayOut']);
});
