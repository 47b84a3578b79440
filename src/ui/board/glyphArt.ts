import type { Pen } from './canvas';

const MONOSPACE = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** Draws a character centred on the origin. Box-drawing ones are stretched to meet their neighbours. */
export function drawGlyph(pen: Pen, cell: number, glyph: string, colour: string): void {
  const isBox = /[\u2500-\u257f]/.test(glyph);
  pen.font = `${isBox ? '' : 'bold '}${cell * 1.15}px ${MONOSPACE}`;
  pen.fillStyle = colour;
  const box = pen.measureText(isBox ? '┼' : glyph);
  const [left, right] = [box.actualBoundingBoxLeft, box.actualBoundingBoxRight];
  const [above, below] = [box.actualBoundingBoxAscent, box.actualBoundingBoxDescent];
  if (isBox) pen.scale((cell + 1) / box.width, Math.max(1.3, (cell + 2) / (above + below)));
  pen.fillText(glyph, isBox ? -box.width / 2 : (left - right) / 2, (above - below) / 2);
}
