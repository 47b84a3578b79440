import type { Point } from '../../game/geometry';
import { counted, number, place } from './grammar';

/** Tiles arrive by their names in the same language. */
export const suggestions = {
  put: (tile: string, at: Point) => `Put ${tile} at ${place(at)}.`,
  remove: (tile: string, at: Point) => `Remove ${tile} at ${place(at)}.`,
  replace: (from: string, to: string, at: Point) => `Turn ${from} at ${place(at)} into ${to}.`,
  move: (tile: string, from: Point, to: Point) =>
    `Move ${tile} from ${place(from)} to ${place(to)}.`,
  cells: (count: number) => `Change ${counted(count, 'cell')}.`,
  slowerGhosts: (percent: number) => `Beatable if the ghosts are ${number(percent)}% slower.`,
  longerLimit: (limit: string) => `Beatable with a limit of ${limit}.`,
  finished: (count: number) => `Keeps your drawing and fills ${counted(count, 'cell')}.`,
  hardness: (before: number, after: number) =>
    `Difficulty goes from ${number(before)} to ${number(after)} out of 100.`,
  steps: (before: number, after: number) =>
    `The solution goes from ${number(before)} to ${counted(after, 'step')}.`,
};
