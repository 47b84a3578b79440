import * as v from 'valibot';
import { latinKey, usCharacter } from '../input/keystroke';
import { StoredMap } from '../storage/storedMap';

/** What each place on this keyboard types, where that is not what a US keyboard does. */
export const keyNames = new StoredMap('keyNames', v.string());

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

/** What is printed on the key at this place. */
export function keyLabel(code: string): string {
  const usual = usCharacter(code);
  // Layouts mostly swap keys in pairs, so one that has been pressed gives away the other.
  const [swappedWith = ''] = keyNames.entries().find(([, name]) => name === usual) ?? [];
  return (
    keyNames.get(code) ??
    (code.startsWith('Key') ? usCharacter(swappedWith) : undefined) ??
    usual ??
    code.replace(/^(.+)(Left|Right)$/, '$2$1').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}
