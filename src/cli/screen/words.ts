import stringWidth from 'string-width';
import { cleanName, type Draft } from '../../game/level/draft';
import { drawKey } from '../io/drawMaze';

const characters = new Intl.Segmenter();

/** Lines of at most so many columns, broken at spaces where there are any, and harmless to a terminal. */
export function wrap(text: string, columns: number): string[] {
  const lines = [''];
  const fits = (more: string) => stringWidth(lines[lines.length - 1] + more) <= columns;
  for (const word of cleanName(text).split(/(?<= )/)) {
    const isLong = stringWidth(word.trimEnd()) > columns;
    const pieces = isLong ? Array.from(characters.segment(word), ({ segment }) => segment) : [word];
    for (const piece of pieces) {
      if (fits(piece.trimEnd())) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
  }
  return lines.map((line) => line.trimEnd().replaceAll('\u00a0', ' ')).filter(Boolean);
}

/** What each gadget's character is, with no line break between the two. */
export const gadgetKeyOf = (draft: Draft): string => drawKey(draft).replace(/(?<!,) /g, '\u00a0');
