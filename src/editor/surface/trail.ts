import { pointOf } from '../../game/geometry';
import { twinsOf } from '../../game/level/census';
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

/**
 * A run's cells as lines to draw: the `walks`, which break at a tunnel or a portal, and the `jumps`
 * between twins. A run lists the portal that it lands on, and not the one that it steps into.
 */
export function legsOf(
  grid: Grid,
  cells: readonly number[],
): Record<'walks' | 'jumps', number[][]> {
  const twins = twinsOf(grid);
  const areNeighbours = (a: number, b: number) => {
    const [[x0, y0], [x1, y1]] = [pointOf(grid, a), pointOf(grid, b)];
    return Math.abs(x1 - x0) + Math.abs(y1 - y0) === 1;
  };
  const walks = [cells.slice(0, 1)];
  const jumps: number[][] = [];
  cells.slice(1).forEach((cell, before) => {
    const from = cells[before];
    if (cell === from) return;
    const twin = twins.get(cell);
    // A catch can end a run on the portal that was stepped into.
    const jumped = twin !== undefined && (areNeighbours(from, twin) || !areNeighbours(from, cell));
    const entered = jumped ? twin : cell;
    if (areNeighbours(from, entered)) walks[walks.length - 1].push(entered);
    else walks.push([entered]);
    if (!jumped) return;
    jumps.push([entered, cell]);
    walks.push([cell]);
  });
  return { walks, jumps };
}
