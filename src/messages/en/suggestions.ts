import type { Point } from '../../game/geometry';
import { REMODELS, type Remodel } from '../../game/suggest/suggestion';
import { allOf, counted, number, place } from './grammar';

const remodels: Record<Remodel, (count: number) => string> = {
  opened: (count) => `open ${counted(count, 'cell')} of wall`,
  walled: (count) => `wall up ${counted(count, 'cell')}`,
  powerAdded: (count) => `add ${counted(count, 'power pellet')}`,
  powerRemoved: (count) => `remove ${counted(count, 'power pellet')}`,
  ghostAdded: (count) => `add ${counted(count, 'ghost')}`,
  ghostRemoved: (count) => `remove ${counted(count, 'ghost')}`,
  other: (count) => `change ${counted(count, 'cell')}`,
};

/** A numbered tile, such as portal 1, takes no article. */
const the = (tile: string) => `${/\d$/.test(tile) ? '' : 'the '}${tile.toLowerCase()}`;

function a(tile: string): string {
  const name = tile.toLowerCase();
  if (name === 'ice' || name.endsWith('floor')) return name;
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** Tiles arrive by their names in the same language. */
export const suggestions = {
  put: (tile: string, at: Point) => `Put ${a(tile)} at ${place(at)}.`,
  remove: (tile: string, at: Point) => `Remove ${the(tile)} at ${place(at)}.`,
  replace: (from: string, to: string, at: Point) => `Make ${the(from)} at ${place(at)} ${a(to)}.`,
  move: (tile: string, from: Point, to: Point) =>
    `Move ${the(tile)} from ${place(from)} to ${place(to)}.`,
  remodel(counts: Record<Remodel, number>) {
    const kinds = REMODELS.filter((kind) => counts[kind] > 0);
    const all = allOf(kinds.map((kind) => remodels[kind](counts[kind])));
    return `${all[0].toUpperCase()}${all.slice(1)}.`;
  },
  slowerGhosts: (percent: number) => `Beatable if the ghosts are ${number(percent)}% slower.`,
  longerLimit: (limit: string) => `Beatable with a limit of ${limit}.`,
  tunnels: 'Beatable with tunnels on.',
  finished: (count: number) => `Keeps your drawing and fills ${counted(count, 'cell')}.`,
  hardness: (before: number, after: number) =>
    `Difficulty goes from ${number(before)} to ${number(after)} out of 100.`,
  steps: (before: number, after: number) =>
    `The solution goes from ${number(before)} to ${counted(after, 'step')}.`,
};
