/** Safari ends a composition before the Enter that commits it, which only its key code gives away. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === 229;

/** Whether keys belong to a text field, and not to the app. */
export function isTyping({ target }: Event): boolean {
  if (target instanceof HTMLInputElement)
    return !['radio', 'checkbox', 'range'].includes(target.type);
  return target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}

export const openDialogElement = (): HTMLDialogElement | null =>
  document.querySelector('dialog[open]');

const buttonOf = ({ target }: Event) =>
  target instanceof Element ? target.closest('button, a[href], summary') : null;

/** Marks a button that was last reached with a pointer, and not with Tab. */
const CLICKED = 'data-clicked';

export function watchHowButtonsAreReached(): void {
  const note = (event: Event) =>
    buttonOf(event)?.toggleAttribute(CLICKED, !(event instanceof KeyboardEvent));
  addEventListener('pointerdown', note, { capture: true });
  addEventListener('keyup', (event) => event.key === 'Tab' && note(event), { capture: true });
}

/**
 * Whether Enter and Space are meant for the button that has the focus. One that has it only from a
 * click, or from the dialog that the click opened, leaves them to the game.
 */
export function isOnButton(event: Event): boolean {
  const button = buttonOf(event);
  return button !== null && !button.hasAttribute(CLICKED);
}

/** After a click, Space and Enter should go to the game and not press the button again. */
export function releaseFocus({ detail, target }: { detail: number; target: EventTarget }): void {
  if (detail > 0) (target as Element).closest('button')?.blur();
}
