import fc from 'fast-check';
import { boardOf } from '../../src/game/engine/board';
import { validate } from '../../src/game/level/levelMap';
import { draft } from './mazes';

/** Twelve cells, with no ghosts, and arrows. */
export const anyOneWayLevel = fc
  .tuple(
    fc.array(fc.constantFrom(...'##_.....<>^v'.split('')), { minLength: 12, maxLength: 12 }),
    fc.nat(11),
  )
  .map(([chars, start]) => {
    const rows = chars
      .with(start, 'P')
      .join('')
      .match(start % 3 === 0 ? /.{4}/g : /.{6}/g);
    return validate(draft('rules: classic', '', ...rows)).level;
  })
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
