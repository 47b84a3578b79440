import { useEffect, useRef } from 'react';
import type { Draft } from '../../game/level/draft';
import { useSettings } from '../storage/settings';
import { useCanvasResets } from './contextLoss';
import { paintPicture } from './paintPicture';
import { THEMES } from './themes';

/** Few sizes, so that thumbnails share their stamps. */
const CELL_SIZES = [40, 24, 16, 11, 7, 4, 2, 1];

/** A picture of a maze that fits its box, drawn for a box about `across` CSS pixels wide. */
export function Thumbnail({ draft, across = 200 }: { draft: Draft; across?: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useSettings((settings) => settings.theme);
  const resets = useCanvasResets();
  useEffect(() => {
    const most = (1.8 * across * devicePixelRatio) / Math.max(draft.width, draft.height);
    if (canvas.current)
      paintPicture(
        canvas.current,
        THEMES[theme],
        draft,
        CELL_SIZES.find((size) => size <= most) ?? 1,
      );
  }, [draft, theme, across, resets]);
  return <canvas ref={canvas} className="thumbnail" aria-hidden="true" />;
}
