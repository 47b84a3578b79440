import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../../src/editor/commands/commands';
import { watchKeyboard } from '../../../src/editor/commands/keyboard';
import { keystrokeOfTile, tileOfKeystroke } from '../../../src/editor/commands/tileKeys';
import { TILES } from '../../../src/game/level/tiles';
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

test('gadgets are typed as in level text, but V still flips and Shift+V is the down arrow', async () => {
  const { rows } = typingOn('_____', '_____');
  await userEvent.keyboard(
    '{ArrowLeft}{ArrowLeft}k{ArrowRight}^{ArrowRight}{Shift>}V{/Shift}{ArrowRight}~',
  );
  expect(rows()).toEqual(['_____', 'K^v~_']);
  await userEvent.keyboard('v');
  expect(rows()).toEqual(['Kv^~_', '_____']);
});

test('a typed portal keeps its number, unless that pair is complete', async () => {
  const { rows } = typingOn('_____');
  await userEvent.keyboard('{ArrowLeft}7{ArrowRight}7{ArrowRight}7');
  expect(rows()).toEqual(['_771_']);
});

test('no tile’s key is a command’s, and each types its own tile', () => {
  const shortcuts = Object.values(COMMANDS).flatMap((group) =>
    group.flatMap(({ keys }) => keys ?? []),
  );
  expect(shortcuts.filter((keys) => tileOfKeystroke(keys) !== undefined)).toEqual([]);
  for (const { tile } of TILES) expect(tileOfKeystroke(keystrokeOfTile(tile))).toBe(tile);
});
