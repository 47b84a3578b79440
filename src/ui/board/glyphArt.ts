import type { CanvasContext } from './canvas';

const MONOSPACE = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** Draws a character centred on the origin. Box-drawing ones are stretched to meet their neighbours. */
export function drawGlyph(
  context: CanvasContext,
  cell: number,
  glyph: string,
  colour: string,
): void {
  const isBox = /[\u2500-\u257f]/.test(glyph);
  context.font = `${isBox ? '' : 'bold '}${cell * 1.15}px ${MONOSPACE}`;
  context.fillStyle = colour;
  const box = context.measureText(isBox ? '┼' : glyph);
  const [left, right] = [box.actualBoundingBoxLeft, box.actualBoundingBoxRight];
  const [above, below] = [box.actualBoundingBoxAscent, box.actualBoundingBoxDescent];
  if (isBox) context.scale((cell + 1) / box.width, Math.max(1.3, (cell + 2) / (above + below)));
  context.fillText(glyph, isBox ? -box.width / 2 : (left - right) / 2, (above - below) / 2);
}
