import type { Grid } from '../../game/level/grid';
import { flipAcross, turnClockwise } from '../edits/pieces';
import { stops } from '../edits/reach';

/** The seven other ways that a grid can lie. */
function flipsAndTurns(grid: Grid): Grid[] {
  const ways = [grid, flipAcross(grid)];
  while (ways.length < 8) ways.push(turnClockwise(ways[ways.length - 2]));
  return ways.slice(1);
}

const differences = (a: Grid, b: Grid): number =>
  a.width === b.width && a.height === b.height
    ? a.cells.reduce((count, tile, cell) => count + +(tile !== b.cells[cell]), 0)
    : Infinity;

/**
 * Whether a run through `played` can still be drawn on `edited`. Open cells alone do not settle it:
 * most mazes have symmetric walls, which a flip leaves as they were.
 */
export function linesUp(
  trail: readonly (readonly number[])[],
  played: Grid,
  edited: Grid,
): boolean {
  const changed = differences(played, edited);
  if (changed === 0 || changed === Infinity) return changed === 0;
  const isOpen = (cell: number) => !stops(edited.cells[cell], 'player');
  return (
    trail.every((cells) => cells.every(isOpen)) &&
    flipsAndTurns(played).every((way) => differences(way, edited) >= changed)
  );
}
