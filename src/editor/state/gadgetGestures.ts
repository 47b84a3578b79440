import { cellsAt, isOnGrid, type Point } from '../../game/geometry';
import { Tile, turnedClockwise } from '../../game/level/tiles';
import { arrowAlong, arrowTowards, isArrow, paintArrows } from '../edits/arrows';
import { drawPortals } from '../edits/portals';
import { lineBetween, loopBetween } from '../edits/shapes';
import { GESTURES, type Begin, type DrawingTool } from './gestures';

/** Whatever the tool, a portal goes at each end. Flood fill has only one end. */
export const portalGesture =
  (tool: DrawingTool): Begin =>
  ({ draft, mirror }, start) => ({
    prompt: tool !== 'pencil' && tool !== 'fill' && isOnGrid(draft, start) ? 'otherEnd' : undefined,
    to(path) {
      const end = path[path.length - 1];
      const [from, to = from] = cellsAt(draft, tool === 'fill' ? [end] : [start, end]);
      const drawn = from === undefined ? draft : drawPortals(draft, from, to, mirror);
      return { draft: drawn ?? draft, lacksPortals: !drawn };
    },
  });

/** The pencil's path so far. Going back along it takes steps off, and does not turn them round. */
function pencilPath(start: Point): (path: readonly Point[]) => Point[] {
  const points = [start];
  return (path) => {
    for (const next of path) {
      for (const point of lineBetween(points[points.length - 1], next).slice(1)) {
        if (point.join() === points.at(-2)?.join()) points.pop();
        else points.push(point);
      }
    }
    return points;
  };
}

/** Arrows point the way of the drag. Without one they point as the brush does, or turn an arrow. */
export const arrowGesture =
  (tool: DrawingTool): Begin =>
  (context, start) => {
    const { draft, mirror } = context;
    const [pressed] = cellsAt(draft, [start]).map((cell) => draft.cells[cell]);
    const unmoved = isArrow(pressed ?? Tile.floor) ? turnedClockwise(pressed) : context.tile;
    const allPointing = (tile: Tile, end: Point) => ({
      ...GESTURES[tool]({ ...context, tile }, start).to([tool === 'fill' ? start : end]),
      arrow: tile,
    });
    const traced = pencilPath(start);
    return {
      prompt: GESTURES[tool](context, start).prompt,
      to(path) {
        const end = path[path.length - 1];
        const points =
          tool === 'pencil'
            ? traced(path)
            : (tool === 'outline' ? loopBetween : lineBetween)(start, end);
        if (points.length === 1) return allPointing(unmoved, end);
        if (tool === 'block' || tool === 'fill') return allPointing(arrowTowards(start, end), end);
        return {
          draft: paintArrows(draft, points, mirror),
          arrow: arrowAlong(points, points.length - 1),
        };
      },
    };
  };
