import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { decide } from '../../../src/game/analysis/analyse';
import { readCode } from '../../../src/game/link/code';
import { finish } from '../../../src/game/work';
import { zhHant } from '../../../src/messages/zh-Hant/index';
import { jobRunner } from '../../../src/ui/analysis/jobRunner';
import { useMessages } from '../../../src/ui/language/messages';
import { useSettings } from '../../../src/ui/storage/settings';
import { closeDialog, openDialog } from '../../../src/ui/widgets/dialogs';
import { draft } from '../../support/mazes';
import { findDialog, named, openLibrary } from '../../support/site';
import { refuse } from '../../support/storage';

const sharedIn = (link) => readCode(link.split('#m=')[1]).shared;
const linked = async () => sharedIn((await screen.findByLabelText('Link')).value);
const showMore = async () => fireEvent.click(await screen.findByText('More'));
const share = (shared) => act(() => openDialog('share', { shared }));

/** Leaves the worker's jobs unanswered, and watches the clipboard. */
function holdJobs() {
  const jobs = [];
  jobRunner.start.mockImplementation((name, input, report, end) => {
    jobs.push({ report: (found) => act(() => report(found)), fail: () => act(() => end(false)) });
    return () => undefined;
  });
  return { jobs, copying: vi.spyOn(navigator.clipboard, 'writeText') };
}
const WIN = { verdict: 'beatable', livesLost: 0, moves: 'R', timeMs: 1 };
const NO_WIN = finish(decide({ draft: draft('#P G.#') }));

test('the link is copied unasked, and other forms on a click', async () => {
  const { press } = await openLibrary([named('Cave')]);
  await press('Share Cave');
  const dialog = await findDialog('Cave');
  await dialog.findByText('Link copied');
  expect(sharedIn(await navigator.clipboard.readText()).draft).toEqual(draft(named('Cave')));
  expect(dialog.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await showMore();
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
  await showMore();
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

test('the advice on a local link names only what is on show', async () => {
  const { press } = await openLibrary();
  const maze = draft('#P.#');
  share({
    kind: 'pack',
    name: 'Mine',
    drafts: [maze],
    results: { name: '', runs: [{ moves: 'R', extraLives: 0 }] },
  });
  expect(await screen.findByText(/this computer only. Use “Save as web page”/)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Save as web page' })).toBeVisible();
  act(() => closeDialog());
  share({ kind: 'maze', draft: draft('...') });
  await findDialog('Nobody can play this yet');
  await press('Send it anyway');
  expect(await screen.findByText(/this computer only. Send the file, under More/)).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Save as web page' })).toBeNull();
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

test('an impossible maze is copied only after its warning; a lossy format is pointed out', async () => {
  const { user, press } = await openLibrary([named('Trap', '#P G.#')]);
  const copying = vi.spyOn(navigator.clipboard, 'writeText');
  await press('Share Trap');
  await findDialog('Nobody can win this');
  expect(copying).not.toHaveBeenCalled();
  await press('Send it anyway');
  const dialog = await findDialog('Trap');
  await dialog.findByText('Link copied');
  expect(dialog.getByText('This maze cannot be won.')).toBeVisible();
  await showMore();
  await user.selectOptions(await dialog.findByRole('combobox'), 'Berkeley .lay');
  expect(dialog.getByText(/^This format cannot hold the name/)).toBeVisible();
  expect(dialog.getByRole('button', { name: 'Download .lay' })).toBeEnabled();
});

test('no form of a maze can be had while its verdict is pending', async () => {
  const { press } = await openLibrary();
  const { jobs, copying } = holdJobs();
  share({ kind: 'maze', draft: draft('P.......') });
  await press('Copy');
  await showMore();
  expect(await screen.findByRole('button', { name: 'Level text' })).toBeDisabled();
  expect([screen.queryByLabelText('Link'), screen.queryByRole('img', { name: /QR/ })]).toEqual([
    null,
    null,
  ]);
  expect(copying).not.toHaveBeenCalled();
  await expect.poll(() => jobs).toHaveLength(1);
  jobs[0].report({ verdict: WIN });
  expect(await screen.findByText('Link copied')).toBeVisible();
});

test('whoever does not wait gets the link, and still hears of each later fault', async () => {
  const { press } = await openLibrary();
  const { jobs, copying } = holdJobs();
  share({ kind: 'pack', name: '', drafts: [draft('P. .'), draft('P.  .')] });
  await press('Don’t wait');
  expect((await linked()).drafts).toHaveLength(2);
  expect(jobs).toHaveLength(1);
  jobs[0].report(NO_WIN);
  await press('Send it anyway');
  jobs[1].report(NO_WIN);
  expect((await findDialog('Not all of this can be won')).getAllByRole('listitem')).toHaveLength(2);
  expect(copying).not.toHaveBeenCalled();
});

test.each([
  ['the prover gives up', 'P .', (job) => job.report({ verdict: { verdict: 'unknown' } })],
  ['the worker fails', 'P  .', (job) => job.fail()],
])('if %s, that is said, and the link is copied only on a click', async (_, row, answer) => {
  const { press } = await openLibrary();
  const { jobs, copying } = holdJobs();
  share({ kind: 'maze', draft: draft(row) });
  await expect.poll(() => jobs).toHaveLength(1);
  answer(jobs[0]);
  expect(screen.getByText('It is not known whether this maze can be won.')).toBeVisible();
  expect(copying).not.toHaveBeenCalled();
  await press('Copy');
  expect(copying).toHaveBeenCalledOnce();
});

test('a challenge waits for no verdict, follows the nickname, and can leave its run out', async () => {
  const { user } = await openLibrary();
  share({ kind: 'run', draft: draft('P..'), moves: 'RR' });
  await user.type(await screen.findByLabelText('Your nickname'), 'Mei Lin');
  expect(await linked()).toMatchObject({ kind: 'run', moves: 'RR', name: 'Mei Lin' });
  expect(sharedIn(await navigator.clipboard.readText()).name).toBe('Mei Lin');
  expect(useSettings.getState()).toMatchObject({ nickname: 'Mei Lin', saved: true });
  expect(jobRunner.start).not.toHaveBeenCalled();
  await showMore();
  await user.click(await screen.findByRole('switch'));
  expect((await linked()).kind).toBe('maze');
  expect(screen.queryByLabelText('Your nickname')).toBeNull();
});

test('a pack’s results are signed too', async () => {
  const { user } = await openLibrary();
  const results = { name: '', runs: [{ moves: 'RR', extraLives: 0 }] };
  share({ kind: 'pack', name: 'Set', drafts: [draft('P..')], results });
  await user.clear(await screen.findByLabelText('Your nickname'));
  await user.keyboard('Ben');
  expect((await linked()).results).toMatchObject({ ...results, name: 'Ben' });
});
