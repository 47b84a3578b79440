import type { Draft } from '../../game/level/draft';
import type { Grid } from '../../game/level/grid';
import { startingAt } from '../../game/level/startingAt';
import { mirroredAcross, mirroredDown, Tile } from '../../game/level/tiles';

export interface Mirror {
  readonly across: boolean;
  readonly down: boolean;
}

export const NO_MIRROR: Mirror = { across: false, down: false };

/** Where one image in the mirrors puts a cell, and what it makes of a tile. */
export interface Reflection {
  cell(cell: number): number;
  tile(tile: number): Tile;
}

/** None, one, or with both mirrors three. */
export function reflectionsOf({ width, height }: Grid, mirror: Mirror): Reflection[] {
  const across: Reflection = {
    cell: (cell) => cell + width - 1 - 2 * (cell % width),
    tile: mirroredAcross,
  };
  const down: Reflection = {
    cell: (cell) => cell + (height - 1 - 2 * Math.floor(cell / width)) * width,
    tile: mirroredDown,
  };
  const both: Reflection = {
    cell: (cell) => down.cell(across.cell(cell)),
    tile: (tile) => down.tile(across.tile(tile)),
  };
  if (mirror.across) return mirror.down ? [across, down, both] : [across];
  return mirror.down ? [down] : [];
}

/** There is one player: painting it moves it to the last cell, and no reflection copies or covers it. */
export function paint(
  draft: Draft,
  targets: readonly number[],
  tile: Tile | ((cell: number) => Tile),
  mirror = NO_MIRROR,
): Draft {
  if (targets.length === 0) return draft;
  if (tile === Tile.player) return startingAt(draft, targets[targets.length - 1]);
  const tileFor = typeof tile === 'function' ? tile : () => tile;
  const cells = draft.cells.slice();
  for (const reflection of reflectionsOf(draft, mirror)) {
    for (const target of targets) {
      const cell = reflection.cell(target);
      if (cells[cell] !== Tile.player) cells[cell] = reflection.tile(tileFor(target));
    }
  }
  // Last, so that a tile on the mirror's own line faces the way that it was drawn.
  for (const cell of targets) cells[cell] = tileFor(cell);
  return { ...draft, cells };
}
