/**
 * A held Enter or Space belongs to whatever it was first pressed on. It must not go on to press the
 * button that the focus has since moved to, such as Retry on a result that nobody has yet read.
 */
export function guardHeldKeys(): void {
  const pressedOn = new Map<string, EventTarget | null>();
  addEventListener(
    'keydown',
    (event) => {
      const { key, repeat, target } = event;
      if (key !== 'Enter' && key !== ' ') return;
      if (!repeat) pressedOn.set(key, target);
      if (pressedOn.get(key) === target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
