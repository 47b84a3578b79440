import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyLabel } from '../../../src/ui/input/keyNames';
import { watchKeyboardLayout } from '../../../src/ui/input/watchKeyboardLayout';
import { DEFAULT_KEYS, KEY_ACTIONS, usableKeys } from '../../../src/ui/storage/playKeys';

const BREAKING = [
  'ControlLeft',
  'AltRight',
  'MetaLeft',
  'ArrowUp',
  'NumpadEnter',
  'CapsLock',
  'F5',
  '',
];
const WORKING = [...Object.values(DEFAULT_KEYS), 'Space', 'ShiftLeft', 'Numpad4', 'Comma', 'F2'];

test('whatever was stored, each action has a working key of its own, and good choices stay', () => {
  const stored = fc.dictionary(
    fc.constantFrom(...KEY_ACTIONS, 'dance'),
    fc.constantFrom(...BREAKING, ...WORKING),
  );
  fc.assert(
    fc.property(stored, (chosen) => {
      const keys = usableKeys(chosen);
      expect(Object.keys(keys).sort()).toEqual([...KEY_ACTIONS].sort());
      expect(new Set(Object.values(keys)).size).toBe(KEY_ACTIONS.length);
      expect(WORKING).toEqual(expect.arrayContaining(Object.values(keys)));
      const isSole = (code) => Object.values(chosen).filter((other) => other === code).length === 1;
      const good = KEY_ACTIONS.filter((at) => WORKING.includes(chosen[at]) && isSole(chosen[at]));
      expect(good.map((action) => keys[action])).toEqual(good.map((action) => chosen[action]));
    }),
    { seed: 1 },
  );
});

test('keys have the names that are printed on them', () => {
  expect(['KeyW', 'Digit1', 'Comma', 'ShiftLeft', 'Numpad4', 'PageUp'].map(keyLabel)).toEqual([
    'W',
    '1',
    ',',
    'Left Shift',
    'Numpad 4',
    'Page Up',
  ]);
});

test('where the browser does not tell the layout, key presses do', () => {
  watchKeyboardLayout();
  const press = (code, key, more) =>
    dispatchEvent(new KeyboardEvent('keydown', { code, key, ...more }));
  const names = () => ['KeyW', 'KeyZ', 'KeyM', 'KeyD'].map(keyLabel).join('');
  press('KeyW', 'z');
  press('KeyM', ',');
  press('KeyM', '?', { shiftKey: true });
  press('KeyD', 'в');
  expect(names()).toBe('ZW,D');
  press('KeyW', 'w');
  expect(names()).toBe('WZ,D');
});
