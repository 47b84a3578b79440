import { openDialogElement } from './focus';
import { claims, type PadInput } from './gamepad';

/** By their place in the standard layout. */
const BUTTONS: Record<number, PadInput> = {
  0: 'choose',
  1: 'back',
  2: 'rewind',
  4: 'previous',
  5: 'next',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const STICK_THRESHOLD = 0.5;
const POLL_MS = 20;

/** Pedals, throttles and some adapters rest at one end, so an axis counts once it has been centred. */
function tiltOf({ index, id, axes }: Gamepad, axis: number, centredAxes: Set<string>): number {
  const [name, tilt] = [`${index} ${id} ${axis}`, axes[axis] ?? 0];
  if (Math.abs(tilt) < STICK_THRESHOLD) centredAxes.add(name);
  return centredAxes.has(name) ? tilt : 0;
}

function heldOn(pad: Gamepad, centredAxes: Set<string>): PadInput[] {
  const held = pad.buttons.flatMap(({ pressed }, index) =>
    pressed && BUTTONS[index] ? [BUTTONS[index]] : [],
  );
  const [x, y] = [0, 1].map((axis) => tiltOf(pad, axis, centredAxes));
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return held;
  return [...held, Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up'];
}

/** Moves the focus as Tab would, for a controller that has no Tab. */
function moveFocus(by: 1 | -1): void {
  const controls = [
    ...(openDialogElement() ?? document).querySelectorAll<HTMLElement>(
      'a[href], button:enabled, input:enabled, select, summary',
    ),
  ].filter((control) => control.getClientRects().length > 0);
  const at = controls.findIndex((control) => control === document.activeElement);
  controls.at(at < 0 ? Math.min(0, by) : (at + by) % controls.length)?.focus();
}

function workMenus(input: PadInput): void {
  const focused = document.activeElement;
  const sideways = input === 'left' || input === 'right';
  document.documentElement.dataset.gamepad = '';
  if (
    sideways &&
    focused instanceof HTMLInputElement &&
    ['range', 'number'].includes(focused.type)
  ) {
    focused.stepUp(input === 'right' ? 1 : -1);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (input === 'down' || input === 'right' || input === 'next') moveFocus(1);
  else if (input === 'up' || input === 'left' || input === 'previous') moveFocus(-1);
  else if (input === 'choose' && focused instanceof HTMLElement) focused.click();
  else if (input === 'back') {
    const dialog = openDialogElement();
    const wayBack = document.querySelector<HTMLElement>('[data-back]');
    if (dialog) dialog.close();
    else if (wayBack) wayBack.click();
    else if (location.hash) location.hash = '';
  }
}

/** Polls only while a gamepad is connected. */
export function watchGamepads(): void {
  const centredAxes = new Set<string>();
  let before = new Set<PadInput>();
  let timer = 0;
  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = new Set(pads.flatMap((pad) => heldOn(pad, centredAxes)));
    const { claimant } = claims.getState();
    for (const input of before) if (!now.has(input)) claimant?.(input, false);
    for (const input of now) {
      if (!before.has(input) && (openDialogElement() || !claimant?.(input, true))) workMenus(input);
    }
    before = now;
    if (pads.length > 0) return;
    clearInterval(timer);
    timer = 0;
  };
  addEventListener('gamepadconnected', () => (timer ||= window.setInterval(poll, POLL_MS)));
}
