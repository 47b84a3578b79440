import { useMessages } from '../../ui/language/messages';
import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { blankGrid, draftOf } from '../../game/level/draft';
import { PALETTE, Tile, VISIBLE_FLOOR } from '../../game/level/tiles';
import { contextOf } from '../../ui/board/canvas';
import { useCanvasResets } from '../../ui/board/contextLoss';
import { paintDraft } from '../../ui/board/paintMaze';
import { THEMES } from '../../ui/board/themes';
import { useSettings } from '../../ui/storage/settings';
import type { EditorStore } from '../state/editorStore';

const SWATCH_PIXELS = 28;

function Swatch({ tile }: { tile: Tile }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useSettings((settings) => settings.theme);
  const resets = useCanvasResets();
  useEffect(() => {
    if (!canvas.current) return;
    const size =
      (canvas.current.width =
      canvas.current.height =
        Math.round(SWATCH_PIXELS * devicePixelRatio));
    const side = tile === Tile.wall ? 2 : 1;
    const cell = Math.floor(tile === Tile.wall ? size / 2 : size * 0.76);
    const pen = contextOf(canvas.current);
    pen.translate((size - side * cell) >> 1, (size - side * cell) >> 1);
    paintDraft(pen, THEMES[theme], draftOf(blankGrid(side, side, tile)), cell);
  }, [tile, theme, resets]);
  return (
    <canvas ref={canvas} className="swatch" data-bare={tile === Tile.floor} aria-hidden="true" />
  );
}

export function Palette({ store }: { store: EditorStore }) {
  const t = useMessages();
  const brush = useStore(store, (state) => state.brush);
  return (
    <div className="palette" role="radiogroup" aria-label={t.editor.palette.label}>
      {PALETTE.map(({ tile, name, char }) => {
        const label = t.game.tiles[name];
        return (
          <label key={tile} className="choice quiet" data-key={char.replace(' ', VISIBLE_FLOOR)}>
            <input
              type="radio"
              name="brush"
              aria-label={label}
              checked={tile === brush}
              onChange={() => undefined}
              onClick={() => store.getState().chooseBrush(tile)}
            />
            <Swatch tile={tile} />
            <span>{t.editor.palette.captions[name] ?? label}</span>
          </label>
        );
      })}
    </div>
  );
}
