import type { Draft } from '../../game/level/draft';
import { sameDraft } from '../../game/level/same';
import { withoutPlayers } from '../../game/level/startingAt';
import { Tile } from '../../game/level/tiles';

const changedFields = <T extends object>(before: T, after: T): Partial<T> =>
  Object.fromEntries(
    Object.entries(after).filter(([field, value]) => before[field as keyof T] !== value),
  ) as Partial<T>;

/**
 * Undo steps, nearest first, with somebody else's edit from `before` to `after` made in each of
 * them. They stop at a change of size, past which cells no longer line up.
 */
export function rebase(steps: readonly Draft[], before: Draft, after: Draft): Draft[] {
  const linesUp = ({ width, height }: Draft) => width === before.width && height === before.height;
  if (!linesUp(after)) return [];
  const painted = [...after.cells.keys()].filter((at) => after.cells[at] !== before.cells[at]);
  const movedPlayer = painted.some((at) => after.cells[at] === Tile.player);
  const rebased: Draft[] = [];
  for (const step of steps) {
    if (!linesUp(step)) break;
    const cells = movedPlayer ? withoutPlayers(step.cells) : step.cells.slice();
    for (const at of painted) cells[at] = after.cells[at];
    const rules = { ...step.rules, ...changedFields(before.rules, after.rules) };
    const draft = { ...step, ...changedFields(before, after), rules, cells };
    if (!sameDraft(draft, rebased.at(-1) ?? after)) rebased.push(draft);
  }
  return rebased;
}
