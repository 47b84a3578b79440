import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.restoreAllMocks());

async function keystrokeOn(userAgent, code, key, held) {
  vi.resetModules();
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent);
  const { keystrokeOf } = await import('../../../src/ui/input/keystroke');
  const getModifierState = (name) => held.split('+').includes(name);
  const [ctrlKey, altKey, shiftKey, metaKey] = ['Ctrl', 'Alt', 'Shift', 'Meta'].map(
    getModifierState,
  );
  return keystrokeOf({ code, key, ctrlKey, altKey, shiftKey, metaKey, getModifierState });
}

test.each([
  ['US', 'KeyR', 'r', '', 'R'],
  ['US', 'KeyR', 'R', 'Shift', 'Shift+R'],
  ['US with Caps Lock', 'KeyR', 'R', '', 'R'],
  ['US', 'Digit3', '#', 'Shift', '#'],
  ['US', 'KeyZ', 'Z', 'Ctrl+Shift', '$mod+Shift+Z'],
  ['US', 'KeyD', 'd', 'Alt', undefined],
  ['US', 'Period', '.', 'Alt', undefined],
  ['US', 'KeyD', 'd', 'Ctrl+Alt', undefined],
  ['US', 'ArrowLeft', 'ArrowLeft', 'Alt', undefined],
  ['US', 'KeyS', 's', 'Meta', undefined],
  ['Dvorak', 'Slash', 'z', 'Ctrl', '$mod+Z'],
  ['Russian', 'KeyZ', 'Я', 'Ctrl+Shift', '$mod+Shift+Z'],
  ['Russian', 'BracketLeft', 'х', '', '['],
  ['Russian', 'Digit3', '№', 'Shift', '#'],
  ['Russian', 'Slash', '.', '', '.'],
  ['Russian', 'Period', 'ю', '', '.'],
  ['Russian', 'Digit7', '?', 'Shift', '?'],
  ['Russian', 'KeyD', 'в', 'Alt', undefined],
  ['Zhuyin', 'Digit0', 'ㄢ', '', '0'],
  ['Zhuyin', 'Digit3', 'ˇ', '', '3'],
  ['Zhuyin', 'Slash', '？', 'Shift', '?'],
  ['Zhuyin', 'Digit8', 'Process', 'Shift', '*'],
  ['Zhuyin', 'Space', 'Process', '', ' '],
  ['Zhuyin', 'Enter', 'Process', '', 'Enter'],
  ['AZERTY', 'KeyQ', 'a', 'Ctrl', '$mod+A'],
  ['AZERTY', 'KeyZ', 'w', 'Ctrl', '$mod+W'],
  ['AZERTY', 'Digit0', 'à', '', '0'],
  ['AZERTY', 'Digit0', '0', 'Shift', '0'],
  ['AZERTY', 'Digit6', '-', '', '-'],
  ['AZERTY', 'Comma', '.', 'Shift', '.'],
  ['AZERTY', 'Digit5', '[', 'AltGraph', '['],
  ['AZERTY', 'Minus', ']', 'Ctrl+Alt', ']'],
  ['AZERTY', 'KeyE', '€', 'AltGraph', undefined],
  ['Polish', 'KeyZ', 'ż', 'Ctrl+Alt+AltGraph', undefined],
  ['German', 'Minus', 'ß', '', 'ß'],
])('%s: %s typing %s with [%s] is %s', async (_layout, code, key, held, keystroke) => {
  expect(await keystrokeOn('Windows', code, key, held)).toBe(keystroke);
});

test.each([
  ['Digit3', '#', 'Alt', '#'],
  ['Digit5', '[', 'Alt+Shift', '['],
  ['KeyD', '∂', 'Alt', undefined],
  ['KeyZ', 'z', 'Meta+Shift', '$mod+Shift+Z'],
  ['KeyZ', 'z', 'Ctrl', undefined],
])('on a Mac, %s typing %s with [%s] is %s', async (code, key, held, keystroke) => {
  expect(await keystrokeOn('Macintosh', code, key, held)).toBe(keystroke);
});
