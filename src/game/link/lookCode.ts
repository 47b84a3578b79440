import { COLOURS, type Draft } from '../level/draft';
import { LIMITS } from '../level/limits';
import { codeFlag, codeName, codeNumber } from './fields';
import { CodeError, type Coder } from './rangeCoder';

type Look = Pick<Draft, 'colour' | 'note' | 'winNote'>;

export const hasLook = ({ colour, note, winNote }: Look): boolean =>
  colour !== COLOURS[0] || note !== '' || winNote !== '';

export function codeLook(coder: Coder, look: Look): Look {
  const place = COLOURS.indexOf(look.colour);
  const colour = COLOURS.at(
    codeFlag(coder, 4, place > 0) ? 1 + codeNumber(coder, 3, place - 1) : 0,
  );
  if (!colour) throw new CodeError('newer');
  const note = codeName(coder, look.note, LIMITS.noteLength);
  return { colour, note, winNote: codeName(coder, look.winNote, LIMITS.noteLength) };
}
