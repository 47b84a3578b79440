/** Safari ends a composition before the Enter that commits it, which only its key code gives away. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === 229;

/** Whether keys belong to a text field or to an input method, and not to the app. */
export function isTyping(event: Event): boolean {
  const { target } = event;
  if (event instanceof KeyboardEvent && isComposing(event)) return true;
  if (target instanceof HTMLInputElement)
    return !['radio', 'checkbox', 'range'].includes(target.type);
  return target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}

export const openDialogElement = (): HTMLDialogElement | null =>
  document.querySelector('dialog[open]');

/** Whether Enter and Space would press whatever has the focus. */
export const isOnButton = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('button, a[href], summary') !== null;

/** Moves the focus as Tab would, for a controller that has no Tab. */
export function moveFocus(by: 1 | -1): void {
  const controls = [
    ...(openDialogElement() ?? document).querySelectorAll<HTMLElement>(
      'a[href], button:enabled, input:enabled, select, summary',
    ),
  ].filter((control) => control.getClientRects().length > 0);
  const at = controls.findIndex((control) => control === document.activeElement);
  controls.at(at < 0 ? Math.min(0, by) : (at + by) % controls.length)?.focus();
}
