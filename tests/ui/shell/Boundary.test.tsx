import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Boundary } from '../../../src/ui/shell/Boundary';
import { guardDraft } from '../../../src/ui/shell/guardDraft';
import { draft } from '../../support/mazes';

function Broken() {
  throw new Error('Broken on purpose');
}

test('a crash shows a message and offers the draft', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined);
  const offered = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:draft');
  guardDraft(() => draft('#P.#'));
  render(
    <Boundary>
      <Broken />
    </Boundary>,
  );
  expect(screen.getByRole('alert')).toHaveTextContent('This screen has stopped working.');
  await userEvent.click(screen.getByRole('button', { name: 'Download the draft' }));
  expect(await offered.mock.calls[0][0].text()).toBe('#P.#\n');
});
