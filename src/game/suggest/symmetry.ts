import { cellAt, pointOf, type Region } from '../geometry';
import type { Draft } from '../level/draft';
import { mirroredAcross, mirroredDown, Tile } from '../level/tiles';
import { isWithin, type Edit } from './edit';

/** A few odd walls do not stop a maze from looking symmetric. */
const MOST_MISMATCHES = 0.03;

/** Gives a function that repeats an edit in each mirror that the maze's walls have. */
export function mirrorsOf(draft: Draft, within?: Region): (edit: Edit) => Edit {
  const { width, height, cells } = draft;
  const mirrors = [
    { imageOf: (x: number, y: number) => cellAt(draft, [width - 1 - x, y]), flip: mirroredAcross },
    { imageOf: (x: number, y: number) => cellAt(draft, [x, height - 1 - y]), flip: mirroredDown },
  ].filter(({ imageOf }) => {
    const odd = cells.filter(
      (tile, cell) =>
        (tile === Tile.wall) !== (cells[imageOf(...pointOf(draft, cell))] === Tile.wall),
    );
    return odd.length <= MOST_MISMATCHES * cells.length;
  });
  return (edit) => {
    const all = new Map(edit);
    for (const { imageOf, flip } of mirrors) {
      for (const [cell, tile] of new Map(all)) {
        const image = imageOf(...pointOf(draft, cell));
        if (!all.has(image) && isWithin(draft, within, image)) all.set(image, flip(tile));
      }
    }
    return all;
  };
}
