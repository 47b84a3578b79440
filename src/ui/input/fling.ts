/** Chromium starts a fling after a quick drag whatever `touch-action` says, and the tap that stops it clicks nothing. */
export function preventFling(
  element: HTMLElement,
  signal: AbortSignal,
  isDragging = () => true,
): void {
  element.addEventListener('touchmove', (event) => isDragging() && event.preventDefault(), {
    signal,
    passive: false,
  });
}
