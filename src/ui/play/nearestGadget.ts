import type { GameState } from '../../game/engine/state';
import { TILES, type Gadget } from '../../game/level/tiles';

/** The one of `kinds` that is closest to the player, if any is within `reach` cells. */
export function nearestGadget(
  { board, cell, ghosts }: GameState,
  kinds: readonly Gadget[],
  reach: number,
): Gadget | undefined {
  const { level, columnOf, rowOf } = board;
  let nearest: Gadget | undefined;
  let least = reach + 1;
  const consider = (drawnAt: number, at: number) => {
    const { gadget } = TILES[level.cells[drawnAt]];
    const away = Math.abs(columnOf[at] - columnOf[cell]) + Math.abs(rowOf[at] - rowOf[cell]);
    if (gadget && away < least && kinds.includes(gadget)) [nearest, least] = [gadget, away];
  };
  const end = Math.min(level.cells.length, cell + reach * level.width + 1);
  for (let at = Math.max(0, cell - reach * level.width); at < end; at++)
    if (!TILES[level.cells[at]].ghost) consider(at, at);
  ghosts.forEach((ghost, index) => consider(level.ghosts[index].cell, ghost.cell));
  return nearest;
}
