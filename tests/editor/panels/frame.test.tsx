import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { EditorBar } from '../../../src/editor/panels/EditorBar';
import { QuickEdits } from '../../../src/editor/panels/QuickEdits';
import { Session } from '../../../src/editor/state/session';
import { MazeStore } from '../../../src/ui/storage/mazeStore';
import { editing, toastTexts } from '../../support/editing';
import { draft } from '../../support/mazes';
import { emptyStorage, fillStorage } from '../../support/storage';

beforeEach(emptyStorage);

const button = (name) => screen.getByRole('button', { name });

test('the bar names the maze, says when it is saved, and undoes the name in one step', async () => {
  render(<EditorBar session={new Session(new MazeStore(), draft('P.'))} />);
  expect(screen.getByText('Not in My mazes')).toBeVisible();
  expect(button('Undo')).toBeDisabled();
  const name = screen.getByRole('textbox', { name: 'Maze name' });
  await userEvent.type(name, 'A b');
  expect(await screen.findByText('Saved')).toBeVisible();
  await userEvent.click(button('Undo'));
  expect(name).toHaveValue('');
  await userEvent.click(button('Redo'));
  expect(name).toHaveValue('A b');
});

test('the bar does not say Saved while typed text cannot be read', async () => {
  const session = new Session(new MazeStore(), draft('P.'));
  const type = (text) => act(() => session.store.getState().typeText(text, false));
  render(<EditorBar session={session} />);
  type('#P..#');
  const state = await screen.findByText('Saved');
  type('lives: x\n#P...#');
  expect(state).toHaveTextContent('Text not saved');
  type('lives: 2\n#P...#');
  await screen.findByText('Saved');
  type('lives: x\n#P...#');
  await userEvent.click(button('Undo'));
  expect(await screen.findByText('Saved')).toBeVisible();
});

test('the bar says that a maze is not being kept, until trying again works', async () => {
  render(<EditorBar session={new Session(new MazeStore(), draft('P.'))} />);
  const full = fillStorage();
  onTestFinished(() => full.mockRestore());
  await userEvent.type(screen.getByRole('textbox'), 'A');
  expect(await screen.findByRole('alert')).toHaveTextContent('this maze is not being kept');
  full.mockRestore();
  await userEvent.click(button('Try again'));
  await screen.findByText('Saved');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a quick edit changes the maze, or says why it did not', async () => {
  const session = editing('#P__#');
  render(<QuickEdits session={session} />);
  await userEvent.click(button('Clear pellets'));
  expect(toastTexts()).toEqual(['There are no pellets.']);
  await userEvent.click(button('Fill with pellets'));
  expect([session.rows(), toastTexts()]).toEqual([['#P..#'], []]);
  await userEvent.click(button('Ghost house'));
  expect(toastTexts()).toEqual(['That needs a maze of at least 9 × 5.']);
});

test('a word is stamped in walls, unless a letter is missing', async () => {
  const session = editing(...Array(5).fill('___'));
  render(<QuickEdits session={session} />);
  expect([button('Stamp').disabled, button('Fill with pellets').disabled]).toEqual([true, true]);
  await userEvent.type(screen.getByRole('textbox'), 't鬼{Enter}');
  expect(toastTexts()).toEqual([expect.stringContaining('no wall letter for "鬼"')]);
  await userEvent.keyboard('{Backspace}{Enter}');
  expect(session.rows()).toEqual(['###', '_#_', '_#_', '_#_', '_#_']);
});
