import { useStore } from 'zustand';
import { isPortal, Tile, type PaletteGroup } from '../../game/level/tiles';
import { TileIcon } from '../../ui/board/TileIcon';
import { useMessages } from '../../ui/language/messages';
import { keystrokeOfTile } from '../commands/tileKeys';
import { nextPortal } from '../edits/portals';
import type { EditorStore } from '../state/editorStore';
import { brushesIn, brushOf, describeBrush } from './brushes';

/** Floor has no picture, so it is given an outline. */
export function Swatch({ tile, size }: { tile: Tile; size: number }) {
  return (
    <span className="swatch" data-bare={tile === Tile.floor}>
      <TileIcon tile={tile} size={size} />
    </span>
  );
}

function Brush({ store, tile, group }: { store: EditorStore; tile: Tile; group: PaletteGroup }) {
  const { label, caption, help } = describeBrush(useMessages(), tile);
  const isChosen = useStore(store, ({ brush }) => brushOf(brush) === tile);
  // The swatch is what a click would paint: the next number, or the way that the arrow points.
  const next = useStore(store, ({ draft, brush }) =>
    isPortal(tile) ? (nextPortal(draft) ?? Tile.portal9) : brushOf(brush) === tile ? brush : tile,
  );
  return (
    <label className="choice quiet" data-key={keystrokeOfTile(tile)} title={help}>
      <input
        type="radio"
        // Tab would skip every group if they shared a name and the chosen brush was out of sight.
        name={`brush-${group}`}
        aria-label={label}
        aria-description={help}
        checked={isChosen}
        onChange={() => undefined}
        onClick={() => store.getState().chooseBrush(next)}
      />
      <Swatch tile={next} size={26} />
      <span>{caption}</span>
    </label>
  );
}

export function Palette({ store, group }: { store: EditorStore; group: PaletteGroup }) {
  const { pages } = useMessages().editor.palette;
  return (
    <div className="palette" role="radiogroup" aria-label={pages[group]} data-group={group}>
      {brushesIn(group).map((tile) => (
        <Brush key={tile} store={store} tile={tile} group={group} />
      ))}
    </div>
  );
}
