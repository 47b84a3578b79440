export const focusSurface = (): void =>
  document.querySelector<HTMLElement>('.surface')?.focus({ preventScroll: true });
