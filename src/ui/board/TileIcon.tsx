import { useEffect, useRef } from 'react';
import { blankGrid, draftOf } from '../../game/level/draft';
import { isGhost, Tile } from '../../game/level/tiles';
import { useSettings } from '../storage/settings';
import { contextOf } from './canvas';
import { useCanvasResets } from './contextLoss';
import { paintDraft } from './paintMaze';
import { ACTOR_CELLS } from './stamps';
import { THEMES } from './themes';

/** A tile as a maze shows it, `size` CSS pixels across. It is decoration: name it in words nearby. */
export function TileIcon({ tile, size = 24 }: { tile: Tile; size?: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const themeName = useSettings((settings) => settings.theme);
  const resets = useCanvasResets();
  useEffect(() => {
    if (!canvas.current) return;
    const theme = THEMES[themeName];
    const pixels = Math.round(size * devicePixelRatio);
    canvas.current.width = canvas.current.height = pixels;
    // A lone wall is a blob, and actors overhang their cells.
    const side = tile === Tile.wall ? 2 : 1;
    const overhangs = !theme.glyphs && (tile === Tile.player || isGhost(tile));
    const cell = Math.floor(pixels / (overhangs ? ACTOR_CELLS : side));
    const context = contextOf(canvas.current);
    context.translate((pixels - side * cell) >> 1, (pixels - side * cell) >> 1);
    paintDraft(context, theme, draftOf(blankGrid(side, side, tile)), cell);
  }, [tile, size, themeName, resets]);
  return (
    <canvas
      ref={canvas}
      className="tile-icon"
      style={{ width: size, height: size, flex: 'none' }}
      aria-hidden="true"
    />
  );
}
