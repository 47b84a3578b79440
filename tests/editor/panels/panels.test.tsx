import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { InsightBars } from '../../../src/editor/panels/InsightBars';
import { SizePanel } from '../../../src/editor/panels/SizePanel';
import { TextPanel } from '../../../src/editor/panels/TextPanel';
import { PRESETS } from '../../../src/game/level/rules';
import { navigate } from '../../../src/ui/navigation/route';
import { closeDialog } from '../../../src/ui/widgets/dialogs';
import { editing, toastTexts } from '../../support/editing';

test('the text box works both ways, and a slip in it loses nothing', () => {
  const { store, stroke, rows } = editing('#P.#');
  render(<TextPanel store={store} />);
  const box = screen.getByRole('textbox', { name: 'Level text' });
  fireEvent.change(box, { target: { value: '#p..#' } });
  expect([rows(), box.value]).toEqual([['#P..#'], '#p..#']);
  fireEvent.change(box, { target: { value: '#p.?#' } });
  expect(screen.getByRole('status')).toHaveTextContent('Unknown character "?" at row 1, column 4.');
  cleanup();
  render(<TextPanel store={store} />);
  expect(screen.getByRole('textbox')).toHaveValue('#p.?#');
  act(() => stroke([3, 0]));
  expect(screen.getByRole('textbox')).toHaveValue('#P.##\n');
});

test('text that cannot be read is set aside by any other edit, and each can be brought back', async () => {
  const { store, editor, stroke, rows } = editing('#P...#');
  render(<TextPanel store={store} />);
  const box = screen.getByRole('textbox');
  const type = (value) => fireEvent.change(box, { target: { value } });
  const press = (name) => userEvent.click(screen.getByRole('button', { name }));
  type('#P.?1');
  act(() => stroke([4, 0]));
  expect(toastTexts()).toEqual([expect.stringContaining('set aside')]);
  type('#P.?2');
  act(() => editor().undo());
  expect(screen.getByText('2 texts set aside')).toBeVisible();
  type('#P.?3');
  await press('Bring back');
  expect([box.value, document.activeElement]).toEqual(['#P.?2', box]);
  await press('Discard');
  await press('Bring back');
  expect([box.value, editor().setAside]).toEqual(['#P.?3', ['#P.?2']]);
  type('#P.#');
  expect([rows(), editor().setAside]).toEqual([['#P.#'], ['#P.?2']]);
});

test('text is let go once Import has opened it, and not by Close or Back', async () => {
  const { store, editor } = editing('#P.#');
  const foreign = 'XXXX\nXaoX\nXXXX';
  editor().typeText(foreign, false);
  render(<TextPanel store={store} />);
  async function textAfter(ending) {
    await userEvent.click(screen.getByRole('button', { name: 'Import' }));
    await act(async () => ending());
    return screen.getByRole('textbox').value;
  }
  function goBack() {
    history.replaceState(null, '', '#library');
    dispatchEvent(new Event('hashchange'));
  }
  expect(await textAfter(closeDialog)).toBe(foreign);
  expect(await textAfter(goBack)).toBe(foreign);
  expect(await textAfter(() => navigate('#play/imported'))).toBe('#P.#\n');
  expect(editor().setAside).toEqual([]);
});

test('the legend of the heat map gives a range only where there is one', () => {
  const { store, editor } = editing('#P.#');
  editor().toggleLayer('deaths');
  const legendOf = (...deaths) =>
    render(<InsightBars store={store} insights={{ deaths: Uint16Array.from(deaths) }} />).container
      .textContent;
  expect(legendOf(0, 1, 1, 0)).toBe('Times a bot was caught 1');
  expect(legendOf(0, 1, 7, 0)).toMatch(/1.?7$/);
});

test('an empty box is not set aside', () => {
  const { editor, stroke } = editing('#P...#');
  editor().typeText(' ', true);
  stroke([4, 0]);
  expect([editor().setAside, toastTexts()]).toEqual([[], []]);
});

test('a bare grid keeps the name, author and rules, and deleting their lines does not', async () => {
  const { store, editor, rows } = editing('name: Mine', 'author: Me', 'lives: 5', '#P.#');
  const settings = () => [editor().draft.name, editor().draft.author, editor().draft.rules.lives];
  render(<TextPanel store={store} />);
  const box = screen.getByRole('textbox');
  await userEvent.clear(box);
  await userEvent.paste('#P..#\n');
  await userEvent.keyboard('{Backspace}');
  expect([rows(), settings()]).toEqual([['#P..#'], ['Mine', 'Me', 5]]);
  expect(screen.getByRole('status')).toHaveTextContent('colour and notes are as they were');

  act(() => editor().undo());
  box.setSelectionRange(0, box.value.indexOf('#'));
  await userEvent.keyboard('{Delete}');
  expect([rows(), settings()]).toEqual([['#P.#'], ['', '', PRESETS.classic.lives]]);
});

test('the Size panel counts the tiles that will come back', () => {
  const { store, editor } = editing('#P.*G#');
  editor().resizeTo({ left: 0, top: 0, right: 3, bottom: 1 });
  render(<SizePanel store={store} />);
  fireEvent.input(screen.getByLabelText('Width'), { target: { value: '5' } });
  expect(screen.getByRole('status')).toHaveTextContent('2 tiles cut off earlier will come back.');
});

test('the Size panel warns of a cut, and makes it about the anchor only when asked', async () => {
  const { store, rows } = editing('#P.*G#');
  render(<SizePanel store={store} />);
  const resize = screen.getByRole('button', { name: 'Resize' });
  expect(resize).toBeDisabled();
  fireEvent.input(screen.getByLabelText('Width'), { target: { value: '4' } });
  await userEvent.click(screen.getByRole('radio', { name: 'Top right' }));
  expect(screen.getByRole('status')).toHaveTextContent('2 tiles, shown in red, will be cut off.');
  expect(rows()).toEqual(['#P.*G#']);
  await userEvent.click(resize);
  expect(rows()).toEqual(['.*G#']);
});

test('gadgets count in a bare grid, which keeps the colour and notes', () => {
  const { store, editor, rows } = editing('colour: pink', 'note: Hi', 'winNote: Bye', '#P.#');
  render(<TextPanel store={store} />);
  fireEvent.change(screen.getByRole('textbox'), { target: { value: '#PK1#1@~W#' } });
  expect(rows()).toEqual(['#PK1#1@~W#']);
  expect(editor().draft).toMatchObject({ colour: 'pink', note: 'Hi', winNote: 'Bye' });
});
