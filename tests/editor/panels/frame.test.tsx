import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { EditorBar } from '../../../src/editor/panels/EditorBar';
import HelpDialog from '../../../src/editor/panels/HelpDialog';
import { JobsPanel } from '../../../src/editor/panels/JobsPanel';
import { Palette } from '../../../src/editor/panels/Palette';
import { SurfaceBars } from '../../../src/editor/panels/SurfaceBars';
import { Session } from '../../../src/editor/state/session';
import { PALETTE } from '../../../src/game/level/tiles';
import { en } from '../../../src/messages/en/index';
import { MazeStore } from '../../../src/ui/storage/mazeStore';
import { editing, toastTexts } from '../../support/editing';
import { draft } from '../../support/mazes';
import { emptyStorage, fillStorage } from '../../support/storage';

// The test DOM has no canvas to paint the swatches on.
vi.mock('../../../src/ui/board/paintMaze', async (original) => ({
  ...(await original()),
  paintDraft() {},
}));
vi.mock('../../../src/ui/board/canvas', async (original) => ({
  ...(await original()),
  contextOf: () => ({ translate() {} }),
}));

beforeEach(emptyStorage);

const button = (name) => screen.getByRole('button', { name });

test('the palette has every tile in the table’s order, and choosing one puts the eraser down', async () => {
  const { store, editor, stroke, rows } = editing('P__');
  editor().chooseTool('eraser');
  render(<Palette store={store} />);
  expect(screen.getAllByRole('radio').map((radio) => radio.getAttribute('aria-label'))).toEqual(
    PALETTE.map(({ name }) => en.game.tiles[name]),
  );
  expect(screen.getByRole('radio', { checked: true })).toHaveAccessibleName('Wall');
  await userEvent.click(screen.getByText('Power'));
  expect(screen.getByRole('radio', { checked: true })).toHaveAccessibleName('Power pellet');
  act(() => stroke([2, 0]));
  expect(rows()).toEqual(['P_*']);
});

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

test('the bar under the maze asks for a second click, and serves a selection', async () => {
  const session = editing('#G.', '___');
  const { editor, stroke, rows } = session;
  render(<SurfaceBars session={session} />);
  expect(screen.getByText('3 × 2')).toBeVisible();
  act(() => {
    editor().chooseTool('line');
    stroke([0, 1]);
  });
  expect(screen.getByText('Choose the other end')).toBeVisible();
  act(() => editor().select({ left: 0, top: 0, right: 2, bottom: 1 }));
  expect(await screen.findByText('2 × 1 selected · drag to move')).toBeVisible();
  await userEvent.click(button('Flip left-right'));
  expect(rows()).toEqual(['G#.', '___']);
  await userEvent.click(button('Delete'));
  expect(rows()).toEqual(['__.', '___']);
  expect(button('Copy')).toBeDisabled();
});

test('a job changes the maze, or says why it did not', async () => {
  const session = editing('#P__#');
  render(<JobsPanel session={session} />);
  await userEvent.click(button('Clear pellets'));
  expect(toastTexts()).toEqual(['There are no pellets.']);
  await userEvent.click(button('Fill with pellets'));
  expect([session.rows(), toastTexts()]).toEqual([['#P..#'], []]);
  await userEvent.click(button('Ghost house'));
  expect(toastTexts()).toEqual(['That needs a maze of at least 9 × 5.']);
});

test('a word is stamped in walls, unless a letter is missing', async () => {
  const session = editing(...Array(5).fill('___'));
  render(<JobsPanel session={session} />);
  expect([button('Stamp').disabled, button('Fill with pellets').disabled]).toEqual([true, true]);
  await userEvent.type(screen.getByRole('textbox'), 't鬼{Enter}');
  expect(toastTexts()).toEqual([expect.stringContaining('no wall letter for "鬼"')]);
  await userEvent.keyboard('{Backspace}{Enter}');
  expect(session.rows()).toEqual(['###', '_#_', '_#_', '_#_', '_#_']);
});

test('help gives the keys of commands and tiles, and leaves out a group with none', () => {
  render(<HelpDialog />);
  const sheet = within(screen.getByRole('group', { name: 'Shortcuts' }));
  const keyFor = (what) => sheet.getByText(what).nextElementSibling.textContent;
  expect(
    ['Filled rectangle', 'Undo', 'Cancel or deselect', 'Wall', 'Floor', 'Erase'].map(keyFor),
  ).toEqual(['Shift+R', 'Ctrl+Z', 'Esc', '#', 'Space, _', 'Right-click']);
  expect(sheet.queryByRole('heading', { name: 'Jobs' })).toBeNull();
});
