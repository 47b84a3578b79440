import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { codeFragment } from '../../../src/game/link/link';
import { navigate } from '../../../src/ui/navigation/route';
import { openDialog } from '../../../src/ui/widgets/dialogs';
import { draft } from '../../support/mazes';
import { openLibrary } from '../../support/site';

const resultsOf = (name) => ({
  kind: 'pack',
  name: 'Tour',
  drafts: [draft('P.'), draft('P..')],
  results: { name, runs: [{ moves: 'R', extraLives: 0 }] },
});

test('results that are opened one by one each take their row to the table, once', async () => {
  const { press } = await openLibrary();
  for (const name of ['Ann', 'Bo', 'Ann']) {
    act(() => navigate(codeFragment(resultsOf(name))));
    await press('Compare results');
    await screen.findByRole('link', { name });
  }
  expect(await screen.findByText('2 rows')).toBeVisible();
});

test('handing in results asks for a nickname first, and Enter goes on to Copy', async () => {
  const { user } = await openLibrary();
  act(() => openDialog('share', { shared: resultsOf('') }));
  expect(await screen.findByLabelText('Your nickname')).toHaveFocus();
  await user.keyboard('{Enter}');
  expect(screen.getByRole('button', { name: 'Copy' })).toHaveFocus();
});
