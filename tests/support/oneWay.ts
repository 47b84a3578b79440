import fc from 'fast-check';
import { boardOf } from '../../src/game/engine/board';
import { validate } from '../../src/game/level/levelMap';
import { draft } from './mazes';

const anyRow = (chars, length) =>
  fc
    .array(fc.constantFrom(...chars.split('')), { minLength: length, maxLength: length })
    .map((row) => row.join(''));

const anyRoom = fc
  .tuple(anyRow('##_.....<>^v', 11), fc.nat(11), fc.constantFrom(/.{4}/g, /.{6}/g))
  .map(([chars, start, row]) => `${chars.slice(0, start)}P${chars.slice(start)}`.match(row));

/** Its arrows lead away from the player, so that pellets on both sides are often one too many. */
const anyCorridor = fc.tuple(anyRow('..<', 3), anyRow('..>', 3)).map((sides) => [sides.join('P')]);

/** Small, with arrows and no ghosts. */
export const anyOneWayLevel = fc
  .oneof({ weight: 2, arbitrary: anyRoom }, anyCorridor)
  .map((rows) => validate(draft('rules: classic', '', ...rows)).level)
  .filter(Boolean);

/** The player's steps at `[from][to]`, or Infinity, by Floyd and Warshall's method. */
export function allDistances(level) {
  const { exits } = boardOf(level).graphs.player;
  const cells = [...level.cells.keys()];
  const isStep = (from, to) => exits.subarray(from * 4, from * 4 + 4).includes(to);
  const steps = cells.map((from) =>
    cells.map((to) => (from === to ? 0 : isStep(from, to) ? 1 : Infinity)),
  );
  for (const via of cells)
    for (const from of cells)
      for (const to of cells)
        steps[from][to] = Math.min(steps[from][to], steps[from][via] + steps[via][to]);
  return steps;
}
