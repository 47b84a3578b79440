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
