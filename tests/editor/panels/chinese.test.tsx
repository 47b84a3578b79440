import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { ProblemList } from '../../../src/editor/panels/ProblemList';
import { RulesPanel } from '../../../src/editor/panels/RulesPanel';
import { TextPanel } from '../../../src/editor/panels/TextPanel';
import { en } from '../../../src/messages/en/index';
import { zhHant } from '../../../src/messages/zh-Hant/index';
import { useMessages } from '../../../src/ui/language/messages';
import { editing, toastTexts } from '../../support/editing';

const speak = (language) => act(() => useMessages.setState(language));
afterEach(() => speak(en));

test('a problem is mended and a rule is set in Chinese, with no English in sight', async () => {
  speak(zhHant);
  const { store, editor, rows } = editing('#G.P#.#');
  render(
    <>
      <ProblemList store={store} />
      <RulesPanel store={store} />
    </>,
  );
  expect(document.body).not.toHaveTextContent(/[a-z]/i);
  await userEvent.click(screen.getByRole('button', { name: '打通道路' }));
  await userEvent.click(screen.getByRole('radio', { name: '回家' }));
  expect([rows(), editor().draft.rules.eaten]).toEqual([['#G.P_.#'], 'home']);
  await userEvent.click(screen.getByRole('button', { name: '重設 1 項變更' }));
  expect(editor().draft.rules.eaten).toBe('far');
});

test('text that cannot be read outlives a change of language, and its remark follows', async () => {
  render(<TextPanel store={editing('#P.#').store} />);
  await userEvent.clear(screen.getByRole('textbox'));
  await userEvent.paste('#P?#');
  speak(zhHant);
  expect(screen.getByRole('textbox', { name: '關卡文字' })).toHaveValue('#P?#');
  expect(screen.getByRole('status')).toHaveTextContent(/「\?」.*。迷宮維持不變。/);
});

test('a warning is one Chinese sentence, whoever was lost', () => {
  speak(zhHant);
  const { stroke } = editing('_G_PGG_');
  stroke([0, 0], [2, 0]);
  expect(toastTexts()).toEqual(['這一步移除了 1 隻鬼。']);
  stroke([2, 0], [6, 0]);
  expect(toastTexts()).toEqual(['這一步移除了小精靈和 2 隻鬼。']);
});
