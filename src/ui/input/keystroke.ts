const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** What a US keyboard types without and with Shift, on the keys that are not letters. */
const US_SYMBOLS: Partial<Record<string, string>> = {
  ...Object.fromEntries(Array.from(')!@#$%^&*(', (symbol, at) => [`Digit${at}`, at + symbol])),
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: `'"`,
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};

/** The character at this place on a US keyboard, letters as capitals. */
export const usCharacter = (code: string, shifted = false): string | undefined =>
  /^Key([A-Z])$/.exec(code)?.[1] ?? US_SYMBOLS[code]?.[Number(shifted)];

/** Another script, its tone marks, the Russian key for #, or a key that an input method has hidden. */
const NOT_LATIN = /[^\p{Script=Latin}\p{Script=Common}]|[ˇˊˋ˙№]|^(Process|Unidentified)$/u;

type Press = Pick<KeyboardEvent, 'key' | 'code'> & { readonly shiftKey?: boolean };

/**
 * The key as a Latin layout types it, letters as capitals. Keyboards for other scripts have the US
 * characters printed beside their own, so there it goes by the key's place.
 */
export function latinKey({ key, code, shiftKey }: Press): string {
  // AZERTY has accented letters where the digits are.
  const byPlace = NOT_LATIN.test(key) || (code.startsWith('Digit') && /^\p{Ll}$/u.test(key));
  if (byPlace) return usCharacter(code, shiftKey) ?? code.replace('Space', ' ');
  // Chinese input types symbols at full width.
  return key.replace(/^[！-～]$/, (wide) => wide.normalize('NFKC')).replace(/^[a-z]$/, capital);
}

const capital = (letter: string) => letter.toUpperCase();

/**
 * A key press as the editor's commands write it: `N`, `Shift+R`, `#`, `$mod+Shift+Z`. Modifiers
 * that it took to type a symbol are left out. Undefined for the browser's and the system's chords.
 */
export function keystrokeOf(event: KeyboardEvent): string | undefined {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  // AltGr is Option on a Mac, and can be Ctrl with Alt on Windows.
  if (event.getModifierState('AltGraph') || (altKey && (isApple || ctrlKey)))
    return !metaKey && /^[!-/:-@[-`{-~]$/.test(event.key) ? event.key : undefined;
  if (altKey || (isApple ? ctrlKey : metaKey)) return undefined;
  const key = latinKey(event);
  const shifted = shiftKey && /^[A-Z]/.test(key);
  return `${ctrlKey || metaKey ? '$mod+' : ''}${shifted ? 'Shift+' : ''}${key}`;
}
