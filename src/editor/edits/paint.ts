import { startingAt, type Draft, type Grid } from '../../game/level/draft';
import { Tile } from '../../game/level/tiles';

export interface Mirror {
  readonly across: boolean;
  readonly down: boolean;
}

export const NO_MIRROR: Mirror = { across: false, down: false };

/** The reflections of some cells, not counting the cells themselves. */
export function reflectionsOf(
  { width, height }: Grid,
  cells: readonly number[],
  { across, down }: Mirror,
): number[] {
  const images: number[] = [];
  if (!across && !down) return images;
  for (const cell of cells) {
    const x = cell % width;
    const sideways = width - 1 - 2 * x;
    const downward = (height - 1) * width - 2 * (cell - x);
    if (across) images.push(cell + sideways);
    if (down) images.push(cell + downward);
    if (across && down) images.push(cell + sideways + downward);
  }
  return images;
}

/** There is one player: painting it moves it to the last cell, and no reflection copies or covers it. */
export function paint(
  draft: Draft,
  targets: readonly number[],
  tile: Tile,
  mirror = NO_MIRROR,
): Draft {
  if (targets.length === 0) return draft;
  if (tile === Tile.player) return startingAt(draft, targets[targets.length - 1]);
  const cells = draft.cells.slice();
  for (const cell of targets) cells[cell] = tile;
  for (const cell of reflectionsOf(draft, targets, mirror))
    if (cells[cell] !== Tile.player) cells[cell] = tile;
  return { ...draft, cells };
}
