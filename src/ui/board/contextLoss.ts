import { create } from 'zustand';

/**
 * Counts the times that the browser has wiped canvases, as it does when the graphics driver resets.
 * Whatever paints one, or keeps a picture made on one, starts afresh when this changes.
 */
export const useCanvasResets = create(() => 0);

let request = 0;

/** Hears of canvases in or under `target`. Each reports on its own, so a frame's worth count as one. */
export function watchContextLoss(target: EventTarget): void {
  target.addEventListener('contextrestored', countReset, { capture: true });
}

function countReset(): void {
  cancelAnimationFrame(request);
  request = requestAnimationFrame(() => useCanvasResets.setState((count) => count + 1));
}

watchContextLoss(window);
