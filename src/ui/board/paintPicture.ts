import type { Draft } from '../../game/level/draft';
import { contextOf } from './canvas';
import { paintDraft } from './paintMaze';
import type { Theme } from './themes';

/** Sizes a canvas to a picture of a maze, with half a cell of margin. */
export function paintPicture(
  canvas: HTMLCanvasElement,
  theme: Theme,
  draft: Draft,
  cell: number,
): void {
  const margin = Math.ceil(cell / 2);
  canvas.width = Math.ceil(draft.width * cell) + 2 * margin;
  canvas.height = Math.ceil(draft.height * cell) + 2 * margin;
  const context = contextOf(canvas);
  context.fillStyle = theme.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(margin, margin);
  paintDraft(context, theme, draft, cell);
}
