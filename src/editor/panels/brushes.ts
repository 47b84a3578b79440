import { isPortal, PALETTE, Tile, TILES, type PaletteGroup } from '../../game/level/tiles';
import type { Messages } from '../../messages/types';
import { isArrow } from '../edits/arrows';

export const BRUSH_GROUPS: readonly PaletteGroup[] = ['basics', 'ghosts', 'gadgets'];

/** The tile that stands for a tile's brush: all portals share one, and so do all arrows. */
export const brushOf = (tile: Tile): Tile =>
  isPortal(tile) ? Tile.portal1 : isArrow(tile) ? Tile.arrowRight : tile;

export const brushesIn = (group: PaletteGroup): Tile[] =>
  PALETTE.filter((info) => info.group === group && brushOf(info.tile) === info.tile).map(
    ({ tile }) => tile,
  );

/** A brush's name, the short form that goes under its swatch, and its line of help. */
export function describeBrush(
  t: Messages,
  tile: Tile,
): { label: string; caption: string; help: string } {
  const { name, gadget } = TILES[brushOf(tile)];
  const { captions, help } = t.editor.palette;
  const isShared = isPortal(tile) || isArrow(tile);
  const label = gadget && isShared ? t.game.gadgets[gadget].name : t.game.tiles[name];
  return {
    label,
    caption: captions[name] ?? label,
    help: help[name] ?? (gadget ? t.game.gadgets[gadget].hint : ''),
  };
}
