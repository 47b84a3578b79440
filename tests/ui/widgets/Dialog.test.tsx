import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { Dialog } from '../../../src/ui/widgets/Dialog';
import { closeDialog, openDialog, useDialog } from '../../../src/ui/widgets/dialogs';

function Page() {
  const { dialog, count } = useDialog();
  return (
    <>
      <button onClick={() => openDialog('help')}>Help</button>
      {dialog && (
        <Dialog key={count} title={dialog.name}>
          <input aria-label="Text" data-first />
        </Dialog>
      )}
    </>
  );
}

const button = (name) => screen.getByRole('button', { name });
afterEach(() => act(closeDialog));

test('the focus goes into a dialog, and back to its opener even by way of another', async () => {
  render(<Page />);
  await userEvent.click(button('Help'));
  expect(screen.getByRole('textbox')).toHaveFocus();
  act(() => openDialog('paste'));
  expect(screen.getByRole('dialog')).toHaveAccessibleName('paste');
  await userEvent.click(button('Close'));
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(button('Help')).toHaveFocus();
});

test('a press on the backdrop closes it, and one inside does not', async () => {
  render(<Page />);
  await userEvent.click(button('Help'));
  await userEvent.click(screen.getByRole('heading'));
  expect(screen.getByRole('dialog')).toBeVisible();
  await userEvent.click(screen.getByRole('dialog'));
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('Esc counts as closing it at once, ahead of the close event', async () => {
  render(<Page />);
  await userEvent.click(button('Help'));
  fireEvent(screen.getByRole('dialog'), new Event('cancel'));
  expect(useDialog.getState().dialog).toBeUndefined();
});

test.each([
  ['Café “2” 👻', false],
  ['Level 1 迷宮', true],
  ['Level（1）', true],
  ['Łódź', true],
])('whether the title %s gives up the pixel face: %s', (title, plain) => {
  render(<Dialog title={title}>Text</Dialog>);
  expect(screen.getByRole('heading').hasAttribute('data-plain-title')).toBe(plain);
});
