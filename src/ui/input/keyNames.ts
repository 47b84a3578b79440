import { earlyMessages } from '../language/earlyMessages';
import { keyNames } from '../storage/keyNames';
import { latinKey, usCharacter } from './keystroke';

function learn(code: string, key: string): void {
  const typed = latinKey({ code, key });
  if (typed.length !== 1 || /^(Digit|Numpad|Space|$)/.test(code)) return;
  const name = typed === usCharacter(code) ? undefined : typed;
  if (name !== keyNames.get(code)) keyNames.update(code, () => name);
}

interface LayoutSource {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** Chromium tells the whole layout. Elsewhere it shows a key at a time, as keys are pressed. */
export function watchKeyboardLayout(): void {
  (navigator as LayoutSource).keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((key, code) => learn(code, key)),
    () => undefined,
  );
  addEventListener(
    'keydown',
    (event) => {
      // A browser's autofill sends a keydown that is no keyboard event.
      if (!(event instanceof KeyboardEvent)) return;
      const modifiers = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];
      if (!modifiers.some((name) => event.getModifierState(name))) learn(event.code, event.key);
    },
    { capture: true },
  );
}

const NUMPAD_SIGNS: Partial<Record<string, string>> = {
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
  Comma: ',',
  Equal: '=',
};

/** For a key that is not known by a character. */
function nameInWords(code: string): string {
  const { settings } = earlyMessages();
  const names: Partial<Record<string, string>> = settings.keyNames;
  const [, onNumpad] = /^Numpad(.+)/.exec(code) ?? [];
  if (onNumpad) return settings.numpadKey(NUMPAD_SIGNS[onNumpad] ?? onNumpad);
  return names[code] ?? code.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

/** What is printed on the key at this place. */
export function keyLabel(code: string): string {
  const usual = usCharacter(code);
  // Layouts mostly swap keys in pairs, so one that has been pressed gives away the other.
  const [swappedWith = ''] = keyNames.entries().find(([, name]) => name === usual) ?? [];
  return (
    keyNames.get(code) ??
    (code.startsWith('Key') ? usCharacter(swappedWith) : undefined) ??
    usual ??
    nameInWords(code)
  );
}
