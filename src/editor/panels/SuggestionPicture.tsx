import { useEffect, useRef } from 'react';
import { pointOf } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { contextOf } from '../../ui/board/canvas';
import { useCanvasResets } from '../../ui/board/contextLoss';
import { paintPicture } from '../../ui/board/paintPicture';
import { THEMES } from '../../ui/board/themes';
import { useSettings } from '../../ui/storage/settings';

/** Few sizes, so that pictures share their stamps. */
const CELL_SIZES = [40, 24, 16, 11, 7, 4, 2];
const MOST_PIXELS = 520;
/** Up to this many cells get a box each, large enough to be seen in a maze of any size. */
const FEW = 2;

function outlineOf(draft: Draft, marked: readonly number[], cell: number): Path2D {
  const path = new Path2D();
  const all = new Set(marked);
  const side = Math.max(1.3, Math.max(draft.width, draft.height) / 16) * cell;
  for (const at of marked) {
    const [x, y] = pointOf(draft, at).map((part) => part * cell);
    if (marked.length <= FEW) {
      path.rect(x + (cell - side) / 2, y + (cell - side) / 2, side, side);
      continue;
    }
    if (!all.has(at - draft.width)) path.rect(x, y, cell, 0);
    if (!all.has(at + draft.width)) path.rect(x, y + cell, cell, 0);
    if (x === 0 || !all.has(at - 1)) path.rect(x, y, 0, cell);
    if ((at + 1) % draft.width === 0 || !all.has(at + 1)) path.rect(x + cell, y, 0, cell);
  }
  return path;
}

/** A small picture of a maze, with some of its cells outlined. */
export function SuggestionPicture({ draft, marked }: { draft: Draft; marked: readonly number[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useSettings((settings) => settings.theme);
  const resets = useCanvasResets();
  useEffect(() => {
    if (!canvas.current) return;
    const longest = Math.max(draft.width, draft.height);
    const cell = CELL_SIZES.find((size) => size * longest <= MOST_PIXELS) ?? 1;
    paintPicture(canvas.current, THEMES[theme], draft, cell);
    const context = contextOf(canvas.current);
    const outline = outlineOf(draft, marked, cell);
    const thickness = (cell * longest) / (marked.length < longest / 2 ? 80 : 150);
    // White on black shows against any theme's walls and floor.
    for (const [colour, widths] of [
      ['#000', 2.2],
      ['#fff', 1],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = thickness * widths;
      context.stroke(outline);
    }
  }, [draft, marked, theme, resets]);
  return <canvas ref={canvas} className="thumbnail" aria-hidden="true" />;
}
