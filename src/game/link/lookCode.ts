import { COLOURS, type Draft } from '../level/draft';
import { codeFlag, codeNumber } from './fields';
import type { NoteCoder } from './noteCode';
import { CodeError, type Coder } from './rangeCoder';

type Look = Pick<Draft, 'colour' | 'note' | 'winNote'>;

export const hasLook = ({ colour, note, winNote }: Look): boolean =>
  colour !== COLOURS[0] || note !== '' || winNote !== '';

export function codeLook(coder: Coder, codeNote: NoteCoder, look: Look): Look {
  const place = COLOURS.indexOf(look.colour);
  const colour = COLOURS.at(
    codeFlag(coder, 4, place > 0) ? 1 + codeNumber(coder, 3, place - 1) : 0,
  );
  if (!colour) throw new CodeError('newer');
  const [note, winNote] = [look.note, look.winNote].map((text) =>
    codeFlag(coder, 4, text !== '') ? codeNote(text) : '',
  );
  return { colour, note, winNote };
}
