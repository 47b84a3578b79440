import { NONE } from '../../game/geometry';
import { isOnButton, isTyping, openDialogElement } from '../input/focus';
import { claimGamepad, PAD_DIRECTIONS, type PadInput } from '../input/gamepad';
import { keystrokeOf } from '../input/keystroke';
import { Repeater } from '../input/repeater';
import { watchSwipes } from '../input/swipe';
import { actionOfKey, type KeyAction } from '../storage/playKeys';
import { changeSettings, useSettings } from '../storage/settings';
import { holdStep } from './holdStep';
import { isMoving, isOver } from './phases';
import type { PlayStore } from './playState';
import { viewOf } from './playView';
import { tappedPlace } from './tappedPlace';

const FIXED_KEYS: Partial<Record<string, KeyAction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  Backspace: 'rewind',
};
const UNDO_EVERY_MS = 130;

export const actionOf = ({ code }: KeyboardEvent): KeyAction | undefined =>
  actionOfKey(useSettings.getState().keys, code) ?? FIXED_KEYS[code];

function togglePause(store: PlayStore): void {
  const play = store.getState();
  const view = viewOf(play);
  if (view === 'play') play.openMenu();
  else if (view !== 'result') play.go();
}

/** What the screen round the game does with Escape, and with Enter once the game is over. */
export interface ScreenKeys {
  escape?(): void;
  onward?(): void;
}

/** Connects keyboard, touch and gamepad to a game, and pauses a chase when the player looks away. */
export function connectControls(
  store: PlayStore,
  screen: HTMLElement,
  screenKeys: () => ScreenKeys,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const play = store.getState;
  const { takesTurns } = play();
  const repeater = new Repeater();
  const isFinal = () => (play().oneGo ? isOver(play().phase) : play().phase === 'won');
  const proceed = () => ((isFinal() && screenKeys().onward) || play().go)();
  const lookAway = takesTurns ? repeater.stop : play().pause;

  /** `input` is the key or button, which may go on being held. */
  function steer(input: string, key: number) {
    if (takesTurns) holdStep(store, repeater, input, key);
    else if (key !== NONE) play().press(key);
  }

  function goBack(input: string) {
    if (!takesTurns) return play().setRewinding(true);
    play().undo();
    // A held key stops at the start, and does not go on to take back a restart.
    repeater.hold(input, () => play().steps > 0 && play().undo(), UNDO_EVERY_MS);
  }

  function perform(action: KeyAction, input: string) {
    const direction = PAD_DIRECTIONS[action as PadInput];
    const settings = useSettings.getState();
    if (direction !== undefined) steer(input, direction);
    else if (action === 'wait') steer(input, NONE);
    else if (action === 'pause') togglePause(store);
    else if (action === 'restart') play().restart();
    else if (action === 'rewind') goBack(input);
    else if (action === 'sight') changeSettings({ sight: !settings.sight });
    else changeSettings({ muted: !settings.muted });
  }

  function responseTo(event: KeyboardEvent): (() => void) | undefined {
    const { code } = event;
    const { phase, pause, inMenu, openMenu } = play();
    const action = actionOf(event);
    // A chase has no use for the Wait key, so Space still pauses if that is the one.
    if (action && (takesTurns || action !== 'wait')) return () => perform(action, code);
    if (code === 'Escape') return screenKeys().escape ?? openMenu;
    if ((code !== 'Space' && event.key !== 'Enter') || isOnButton(event)) return undefined;
    if (code !== 'Space' || isOver(phase) || inMenu) return proceed;
    if (takesTurns) return () => steer(code, NONE);
    return isMoving(phase) ? pause : proceed;
  }

  function onKeyDown(event: KeyboardEvent) {
    // Whatever else is pressed ends a hold: a Mac reports no release while Command is down.
    if (!event.repeat) repeater.stop();
    if (isTyping(event) || openDialogElement()) return;
    if (takesTurns && keystrokeOf(event) === '$mod+Z') {
      event.preventDefault();
      return play().undo();
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLInputElement && event.code.startsWith('Arrow')) return;
    const respond = responseTo(event);
    if (!respond) return;
    event.preventDefault();
    // A held direction steers a new life too, but never undoes a pause or overrides a later key.
    const steersAgain = (actionOf(event) ?? '') in PAD_DIRECTIONS && play().phase === 'beat';
    if (!event.repeat || steersAgain) respond();
  }

  function onKeyUp(event: KeyboardEvent) {
    repeater.release(event.code);
    if (actionOf(event) === 'rewind') play().setRewinding(false);
  }

  function onPad(input: PadInput, held: boolean): boolean {
    const { phase, setRewinding, inMenu, openMenu } = play();
    const direction = PAD_DIRECTIONS[input];
    const focused = document.activeElement;
    const inMenus = focused !== document.body;
    const steps = takesTurns && !isOver(phase) && !inMenu;
    if (!held) {
      repeater.release(input);
      if (input === 'rewind') setRewinding(false);
    } else if (input === 'rewind') goBack(input);
    else if (input === 'pause') (isOver(phase) ? proceed : () => togglePause(store))();
    else if (
      direction !== undefined &&
      (steps || isMoving(phase) || (phase === 'ready' && !inMenus))
    ) {
      // A step leaves the puzzle's buttons, so that A waits again.
      if (steps && focused instanceof HTMLElement) focused.blur();
      steer(input, direction);
    } else if (input === 'choose' && !inMenus) (steps ? () => steer(input, NONE) : proceed)();
    // A puzzle under way is not thrown away by one stray button.
    else if (input === 'back' && viewOf(play()) === 'play') openMenu();
    else return false;
    return true;
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
  addEventListener('blur', lookAway, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && lookAway(), { signal });
  const stopSwipes = watchSwipes(
    screen,
    (direction, isFirst) => (isFirst || !takesTurns) && play().press(direction),
    (tap, target) => {
      if (!target.closest('.stage')) return;
      if (takesTurns) play().press(tappedPlace(screen, play().run.state, tap));
      else if (!isOver(play().phase)) play().go();
    },
  );
  const releasePad = claimGamepad(onPad);
  return () => {
    listening.abort();
    repeater.stop();
    stopSwipes();
    releasePad();
  };
}
