import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, test } from 'vitest';
import { watchKeyboard } from '../../../src/editor/commands/keyboard';
import { useToasts } from '../../../src/ui/widgets/toasts';
import { editing, toasts, toastTexts } from '../../support/editing';

function typingOn(...lines) {
  const edited = editing(...lines);
  const listening = new AbortController();
  watchKeyboard(edited, listening.signal);
  onTestFinished(() => listening.abort());
  return edited;
}

test('a typed tile whose reflection covers a ghost says so, and can be taken back', async () => {
  const { rows } = typingOn('_G_G_');
  await userEvent.keyboard('m{ArrowLeft}#');
  expect([rows(), toastTexts()]).toEqual([['_#_#_'], ['That removed 1 ghost.']]);
  toasts()[0].action.run();
  expect(rows()).toEqual(['_G_G_']);
});

test('a tile typed straight onto a ghost was meant, and is read out', async () => {
  const { rows } = typingOn('PG.');
  await userEvent.keyboard('{ArrowUp}*');
  expect([rows(), toasts()]).toEqual([['P*.'], []]);
  expect(useToasts.getState().spoken).toContain('Power pellet, row 1, column 2.');
});
