import type { Draft } from './draft';
import { facingOpenings } from './edges';
import { distancesFrom, graphOf } from './graph';
import { pelletsOutside } from './levelMap';
import { Tile } from './tiles';

/** Whether tunnels are all that stands between the one player and some of the pellets. */
export function needsTunnels(draft: Draft): boolean {
  const start = draft.cells.indexOf(Tile.player);
  if (start < 0 || start !== draft.cells.lastIndexOf(Tile.player)) return false;
  if (facingOpenings(draft).length === 0) return false;
  const reachesAll = (tunnels: boolean) => {
    const reach = distancesFrom(graphOf({ ...draft, rules: { tunnels } }, 'player'), [start]);
    return pelletsOutside(draft, reach).length === 0;
  };
  return !reachesAll(false) && reachesAll(true);
}
