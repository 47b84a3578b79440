import { act, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { readCode } from '../../../src/game/link/code';
import { zhHant } from '../../../src/messages/zh-Hant/index';
import { useMessages } from '../../../src/ui/language/messages';
import { openDialog } from '../../../src/ui/widgets/dialogs';
import { draft } from '../../support/mazes';
import { findDialog, named, openLibrary } from '../../support/site';
import { refuse } from '../../support/storage';

const sharedIn = (link) => readCode(link.split('#m=')[1]).shared;

test('the link is copied unasked, and other forms on a click', async () => {
  const { press } = await openLibrary([named('Cave')]);
  await press('Share Cave');
  const dialog = await findDialog('Cave');
  await dialog.findByText('Link copied');
  expect(sharedIn(await navigator.clipboard.readText()).draft).toEqual(draft(named('Cave')));
  expect(dialog.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await press('Level text');
  await dialog.findByText('Level text copied');
  expect(await navigator.clipboard.readText()).toContain('name: Cave');
  act(() => useMessages.setState(zhHant));
  expect(dialog.getByRole('status')).toHaveTextContent('已複製關卡文字');
});

test('what the browser will not copy is shown for selecting', async () => {
  const { press } = await openLibrary([named('Cave')]);
  vi.spyOn(navigator.clipboard, 'writeText').mockImplementation(refuse);
  document.execCommand = () => false;
  await press('Share Cave');
  await press('Level text');
  expect((await screen.findByLabelText('To copy')).value).toContain('name: Cave');
  expect(screen.getByText(/Select the text and copy it yourself/)).toBeVisible();
});

test('a maze that cannot be played is sent only after a warning', async () => {
  const { press } = await openLibrary([named('Bad', '...')]);
  await press('Share Bad');
  const warning = await findDialog('Nobody can play this yet');
  expect(warning.getByRole('listitem')).toHaveTextContent('There is no player.');
  act(() => useMessages.setState(zhHant));
  expect(warning.getByRole('listitem')).toHaveTextContent('小精靈');
  await press('還是要分享');
  expect(sharedIn((await screen.findByLabelText('連結')).value).draft.name).toBe('Bad');
});

test('a fix that is offered is applied, and the link is to the fixed maze', async () => {
  const { press } = await openLibrary();
  const fix = { draft: draft('P..'), apply: vi.fn() };
  act(() => openDialog('share', { shared: { kind: 'maze', draft: draft('...') }, fix }));
  await press('Fix and share');
  expect(fix.apply).toHaveBeenCalledOnce();
  expect(sharedIn((await screen.findByLabelText('Link')).value).draft).toEqual(fix.draft);
});

test('the warning leads to the problems, where there is somewhere to show them', async () => {
  const { press } = await openLibrary();
  const showProblems = vi.fn();
  act(() => openDialog('share', { shared: { kind: 'maze', draft: draft('...') }, showProblems }));
  await press('Show the problems');
  expect([showProblems.mock.calls.length, screen.queryByRole('dialog')]).toEqual([1, null]);
});

test('a maze that costs a life is not said to be impossible', async () => {
  const toll = 'rules: arcade\n#########\n#..P.. G#\n#########';
  const { press } = await openLibrary([named('Toll', toll)]);
  await press('Share Toll');
  expect(await screen.findByText(/without losing a life/)).toBeVisible();
  expect(screen.queryByText(/cannot be won/)).toBeNull();
});

test('an impossible maze and a lossy format are both pointed out', async () => {
  const { user, press } = await openLibrary([named('Trap', '#P G.#')]);
  await press('Share Trap');
  const dialog = await findDialog('Trap');
  expect(await dialog.findByText(/^This maze cannot be won\./)).toBeVisible();
  await user.click(dialog.getByRole('radio', { name: 'Berkeley .lay' }));
  expect(dialog.getByText(/^This format cannot hold the name/)).toBeVisible();
  expect(dialog.getByRole('button', { name: 'Download .lay' })).toBeEnabled();
});

test('a run can be left out of the link', async () => {
  const { user } = await openLibrary();
  act(() => openDialog('share', { shared: { kind: 'run', draft: draft('P..'), moves: 'RR' } }));
  const linked = async () => sharedIn((await screen.findByLabelText('Link')).value);
  expect(await linked()).toMatchObject({ kind: 'run', moves: 'RR' });
  await user.click(screen.getByRole('switch'));
  expect((await linked()).kind).toBe('maze');
});
