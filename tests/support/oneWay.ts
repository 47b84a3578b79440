import fc from 'fast-check';
import { boardOf } from '../../src/game/engine/board';
import { NONE } from '../../src/game/geometry';
import { validate } from '../../src/game/level/levelMap';
import { draft } from './mazes';

/** Takes steps, each as `[cell, direction]`, from the player on a level that is not yet in use. */
export function withoutExits(level, steps) {
  const { exits } = boardOf(level).graphs.player;
  for (const [cell, direction] of steps) exits[cell * 4 + direction] = NONE;
  return level;
}

/** Four by three, with no ghosts, and some steps that can be taken one way only. */
export const anyOneWayLevel = fc
  .tuple(
    fc.array(fc.constantFrom(...'#__....'.split('')), { minLength: 12, maxLength: 12 }),
    fc.nat(11),
    fc.array(fc.tuple(fc.nat(11), fc.nat(3)), { minLength: 4, maxLength: 16, size: 'max' }),
  )
  .map(([chars, start, steps]) => {
    const { level } = validate(draft(...chars.with(start, 'P').join('').match(/.{4}/g)));
    return level && withoutExits(level, steps);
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
