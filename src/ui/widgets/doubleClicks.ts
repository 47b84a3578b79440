const CONTROL = 'button, a[href], label, summary';
const MOUSE = { ms: 500, pixels: 6 };
const FINGER = { ms: 350, pixels: 24 };

/**
 * A click often takes its control away, and the second half of a double click would then land on
 * whatever has come in its place: the next card's Delete, a dialog's backdrop, a cell of the maze,
 * the Pause that was Start. A list that is meant to be clicked down quickly says `data-repeats`.
 * A button that stays, but must not act twice, as one that downloads, says `data-once`.
 */
export function guardDoubleClicks(): void {
  let first: { control: Element; words: string | null; click: MouseEvent } | undefined;
  let byFinger = false;
  const controlOf = ({ target }: Event) =>
    target instanceof Element ? target.closest(CONTROL) : null;

  function isSoonAndNear({ timeStamp, clientX, clientY }: MouseEvent): boolean {
    if (!first) return false;
    const { click } = first;
    const { ms, pixels } = byFinger ? FINGER : MOUSE;
    return (
      timeStamp - click.timeStamp < ms &&
      Math.hypot(clientX - click.clientX, clientY - click.clientY) <= pixels
    );
  }
  function isStray(event: MouseEvent): boolean {
    if (!first || !isSoonAndNear(event)) return false;
    const { control, words, click } = first;
    return (
      control.textContent !== words ||
      !control.contains(document.elementFromPoint(click.clientX, click.clientY))
    );
  }
  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const onPress = (event: PointerEvent) => {
    byFinger = event.pointerType !== 'mouse';
    if (isStray(event)) swallow(event);
  };
  const onClick = (event: MouseEvent) => {
    // A mouse counts its own clicks, and a key press counts none.
    if (event.detail === 0) return;
    const control = controlOf(event);
    const isSecond = byFinger ? isSoonAndNear(event) : event.detail > 1;
    if (isSecond && (control?.matches('[data-once]') || isStray(event))) return swallow(event);
    first =
      control && !control.matches('[data-repeats]')
        ? { control, words: control.textContent, click: event }
        : undefined;
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('click', onClick, true);
}
