import { cellsAt, type Point } from '../../game/geometry';
import { portalGroups } from '../../game/level/census';
import { isPortal, Tile } from '../../game/level/tiles';
import { isArrow } from '../edits/arrows';
import { reflectionsOf } from '../edits/paint';
import { arrowGesture, portalGesture } from './gadgetGestures';
import { floods, GESTURES, type DrawingTool, type Gesture, type ToolContext } from './gestures';

/** `pick` and `test` take a cell and change nothing, so they have no gesture. */
export type ToolName = keyof typeof GESTURES | 'pick' | 'test';

export const usesBrush = (tool: ToolName): tool is DrawingTool =>
  tool in GESTURES && tool !== 'eraser' && tool !== 'select';

/** Whether a drag paints every cell on its way, where others go only by its ends. */
export const leavesTrail = (tool: ToolName, brush: Tile): boolean =>
  tool === 'eraser' || (tool === 'pencil' && brush !== Tile.player && !isPortal(brush));

export function beginGesture(
  tool: keyof typeof GESTURES,
  context: ToolContext,
  start: Point,
): Gesture {
  if (usesBrush(tool)) {
    if (isPortal(context.tile)) return portalGesture(tool)(context, start);
    if (isArrow(context.tile)) return arrowGesture(tool)(context, start);
  }
  return GESTURES[tool](context, start);
}

/** The cells that a click here would touch. */
export function footprintOf(tool: ToolName, context: ToolContext, point: Point): number[] {
  const { draft, tile, mirror } = context;
  const cells = cellsAt(draft, [point]);
  if (usesBrush(tool) ? tile === Tile.player : tool !== 'eraser') return cells;
  if (usesBrush(tool) && isPortal(tile)) {
    const drawn = portalGesture('pencil')(context, point).to([point]).draft.cells;
    return portalGroups({ ...draft, cells: drawn })
      .flat()
      .filter((cell) => drawn[cell] !== draft.cells[cell]);
  }
  return tool === 'fill'
    ? floods(context, point).flatMap((flood) => flood.cells)
    : cells.concat(
        reflectionsOf(draft, mirror).flatMap((reflection) => cells.map(reflection.cell)),
      );
}
