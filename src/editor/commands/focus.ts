export const focusSurface = (): void =>
  document.querySelector<HTMLElement>('.surface')?.focus({ preventScroll: true });

/** After a click, Enter should play and not press the same button again. A key press keeps the focus. */
export function blurIfClicked(event: { detail: number; currentTarget: HTMLElement }): void {
  if (event.detail > 0) event.currentTarget.blur();
}
