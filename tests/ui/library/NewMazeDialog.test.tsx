import { waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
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
  expect(await mazeInEditor()).toMatchObject({ width: 7, height: 9 });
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
