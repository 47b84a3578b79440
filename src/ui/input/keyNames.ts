import { earlyMessages } from '../language/earlyMessages';
import { keyNames } from '../storage/keyNames';
import { usCharacter } from './keystroke';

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
