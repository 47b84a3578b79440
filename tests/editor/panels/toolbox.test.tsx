import { act, render, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { COMMANDS } from '../../../src/editor/commands/commands';
import { describeCommand } from '../../../src/editor/commands/commandWords';
import { describeBrush } from '../../../src/editor/panels/brushes';
import { SurfaceBars } from '../../../src/editor/panels/SurfaceBars';
import { Toolbox } from '../../../src/editor/panels/Toolbox';
import { Tile, TILES } from '../../../src/game/level/tiles';
import { en } from '../../../src/messages/en/index';
import { zhHant } from '../../../src/messages/zh-Hant/index';
import { editing } from '../../support/editing';
import userEvent from '@testing-library/user-event';
import HelpDialog from '../../../src/editor/panels/HelpDialog';

// The test DOM has no canvas to paint the swatches on.
vi.mock('../../../src/ui/board/TileIcon', () => ({
  TileIcon: ({ tile }) => <i data-tile={tile} />,
}));

const button = (name) => screen.getByRole('button', { name });
const radio = (name) => screen.getByRole('radio', { name });
const radios = () => screen.getAllByRole('radio').map((found) => found.getAttribute('aria-label'));
const BASICS = ['Wall', 'Pellet', 'Power pellet', 'Player', 'Ghost', 'Floor'];

test('the basics come first, and choosing one puts the eraser down', async () => {
  const session = editing('P__');
  session.editor().chooseTool('eraser');
  render(<Toolbox session={session} />);
  expect(radios()).toEqual(BASICS);
  expect(radio('Wall')).toBeChecked();
  await userEvent.click(screen.getByText('Power'));
  expect(screen.getByRole('radio', { checked: true })).toHaveAccessibleName('Power pellet');
  act(() => session.stroke([2, 0]));
  expect(session.rows()).toEqual(['P_*']);
});

test('the gadgets are one press away, with one brush for portals and one for arrows', async () => {
  const session = editing('P____');
  render(<Toolbox session={session} />);
  await userEvent.click(button('Gadgets'));
  expect(radios().slice(BASICS.length).join()).toBe(
    'Portal,Arrow,Key,Lock,Switch,Shut gate,Open gate,Ice,Cracked floor,Treat,Way out',
  );
  const swatchOf = (name) => Number(radio(name).parentElement.querySelector('i').dataset.tile);
  await userEvent.click(radio('Portal'));
  act(() => session.stroke([1, 0], [2, 0]));
  expect(swatchOf('Portal')).toBe(Tile.portal2);
  await userEvent.click(radio('Arrow'));
  act(() => session.stroke([4, 0], [3, 0]));
  expect(swatchOf('Arrow')).toBe(Tile.arrowLeft);
  await userEvent.click(button('Gadgets'));
  expect(radios()).toEqual(BASICS);
});

test('picking any tile shows its brush, chosen', () => {
  const { editor, ...session } = editing('P');
  render(<Toolbox session={session} />);
  for (const { tile } of TILES) {
    act(() => editor().chooseBrush(tile));
    expect(screen.getByRole('radio', { checked: true })).toHaveAccessibleName(
      describeBrush(en, tile).label,
    );
  }
});

test.each([en, zhHant])('every tile and tool has a line of help (%#)', (t) => {
  const lines = [
    ...TILES.map(({ tile }) => describeBrush(t, tile)),
    ...[...COMMANDS.tools, ...COMMANDS.mirror].map(({ id }) => describeCommand(t, id)),
  ];
  expect(lines.filter(({ help }) => !help)).toEqual([]);
});

test('the line of help is about what was chosen last, and an open pair asks for its twin', () => {
  const session = editing('P___');
  const { editor, stroke } = session;
  render(<SurfaceBars session={session} />);
  act(() => editor().chooseTool('line'));
  expect(screen.getByText(/Drag from end to end/)).toBeVisible();
  act(() => editor().toggleMirror('down'));
  expect(screen.getByText(/top and bottom halves/)).toBeVisible();
  act(() => {
    editor().chooseTool('pencil');
    editor().chooseBrush(Tile.portal1);
    stroke([1, 0]);
  });
  expect(screen.getByText(/Place one and then its twin/)).toBeVisible();
  expect(screen.getByText('Now place its twin')).toBeVisible();
  act(() => stroke([3, 0]));
  expect(screen.queryByText('Now place its twin')).toBeNull();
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

test('help gives the keys of commands and tiles, and leaves out a group with none', () => {
  render(<HelpDialog />);
  const sheet = within(screen.getByRole('group', { name: 'Shortcuts' }));
  const keyFor = (what) => sheet.getByText(what).nextElementSibling.textContent;
  expect(
    ['Filled rectangle', 'Undo', 'Cancel or deselect', 'Wall', 'Floor', 'Erase'].map(keyFor),
  ).toEqual(['Shift+R', 'Ctrl+Z', 'Esc', '#', 'Space, _', 'Right-click']);
  expect(['Portal', 'Arrow', 'Flip top-bottom'].map(keyFor)).toEqual(['1–9', '> ^ < Shift+V', 'V']);
  expect(sheet.queryByRole('heading', { name: en.editor.commands.groups.quickEdits })).toBeNull();
});
