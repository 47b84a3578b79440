import { flood } from '../../flood';
import { DX, DY, wholeOf } from '../../geometry';
import type { Draft } from '../../level/draft';
import { Tile } from '../../level/tiles';
import { cellsIn, inset } from '../../regions';

/** A wider gap between two strokes has room for walls that do not read as part of the drawing. */
const WIDEST_NOOK = 8;

/**
 * Puts pellets in the gaps between a tracing's strokes, where Finish it would build walls that
 * blur the letters. What the drawing shuts off stays bare.
 */
export function withNooksFilled(draft: Draft): Draft {
  const { width, cells } = draft;
  const inner = new Set(cellsIn(draft, inset(wholeOf(draft), 1)));
  const isFloor = (cell: number) => inner.has(cell) && cells[cell] === Tile.floor;
  const steps = DX.map((dx, direction) => dx + DY[direction] * width);
  const outside = flood([width + 1].filter(isFloor), (cell) =>
    steps.map((step) => cell + step).filter(isFloor),
  );
  const floorBeforeStroke = (cell: number, step: number) => {
    let count = 0;
    while (isFloor(cell + (count + 1) * step)) count++;
    return inner.has(cell + (count + 1) * step) ? count : Infinity;
  };
  const isNook = (cell: number) =>
    [1, width].some(
      (step) => floorBeforeStroke(cell, step) + floorBeforeStroke(cell, -step) < WIDEST_NOOK,
    );
  return {
    ...draft,
    cells: cells.map((tile, cell) => (outside.has(cell) && isNook(cell) ? Tile.pellet : tile)),
  };
}
