import type { Draft } from './draft';
import { Tile } from './tiles';

export const withoutPlayers = (cells: Uint8Array): Uint8Array =>
  cells.map((tile) => (tile === Tile.player ? Tile.floor : tile));

/** The same maze with its one player on this cell. */
export function startingAt(draft: Draft, cell: number): Draft {
  const cells = withoutPlayers(draft.cells);
  cells[cell] = Tile.player;
  return { ...draft, cells };
}
