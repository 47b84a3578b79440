import { isOnButton, isTyping, openDialogElement } from '../input/focus';
import { claimGamepad, PAD_DIRECTIONS, type PadInput } from '../input/gamepad';
import { watchSwipes } from '../input/swipe';
import { isMoving, isOver, type PlayStore } from '../play/playStore';
import { actionOfKey, type KeyAction } from '../storage/playKeys';
import { changeSettings, useSettings } from '../storage/settings';

const FIXED_KEYS: Partial<Record<string, KeyAction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  Backspace: 'rewind',
};

const actionOf = ({ code }: KeyboardEvent): KeyAction | undefined =>
  actionOfKey(useSettings.getState().keys, code) ?? FIXED_KEYS[code];

export function togglePause(store: PlayStore): void {
  const { phase, pause, go } = store.getState();
  if (isMoving(phase)) pause();
  else if (!isOver(phase)) go();
}

/** What the screen round the game does with Escape, and with Enter once the game is over. */
export interface ScreenKeys {
  escape?(): void;
  onward?(): void;
}

/** Connects keyboard, touch and gamepad to a game, and pauses it when the player looks away. */
export function connectControls(
  store: PlayStore,
  board: HTMLElement,
  screenKeys: () => ScreenKeys,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const play = store.getState;
  const proceed = () => ((play().phase === 'won' && screenKeys().onward) || play().go)();

  function perform(action: KeyAction) {
    const direction = PAD_DIRECTIONS[action as PadInput];
    const settings = useSettings.getState();
    if (direction !== undefined) play().press(direction);
    else if (action === 'pause') togglePause(store);
    else if (action === 'restart') play().restart();
    else if (action === 'rewind') play().setRewinding(true);
    else if (action === 'sight') changeSettings({ sight: !settings.sight });
    else changeSettings({ muted: !settings.muted });
  }

  addEventListener(
    'keydown',
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || openDialogElement())
        return;
      if (event.target instanceof HTMLInputElement && event.code.startsWith('Arrow')) return;
      const action = actionOf(event);
      const isPress = event.code === 'Space' || event.key === 'Enter';
      let respond: (() => void) | undefined;
      if (action) respond = () => perform(action);
      else if (event.code === 'Escape') respond = screenKeys().escape ?? play().pause;
      else if (isPress && !isOnButton(event))
        respond = isMoving(play().phase) && event.code === 'Space' ? play().pause : proceed;
      if (!respond) return;
      event.preventDefault();
      // A held direction steers a new life too, but never undoes a pause or overrides a later key.
      const steersAgain =
        action !== undefined && action in PAD_DIRECTIONS && play().phase === 'beat';
      if (!event.repeat || steersAgain) respond();
    },
    { signal },
  );
  addEventListener('keyup', (event) => actionOf(event) === 'rewind' && play().setRewinding(false), {
    signal,
  });
  addEventListener('blur', () => play().pause(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && play().pause(), {
    signal,
  });

  const stopSwipes = watchSwipes(
    board,
    (direction) => play().press(direction),
    () => !isOver(play().phase) && play().go(),
  );
  const releasePad = claimGamepad((input, held) => {
    const { phase, press, setRewinding, pause } = play();
    const direction = PAD_DIRECTIONS[input];
    const inMenus = document.activeElement !== document.body;
    if (input === 'rewind') setRewinding(held);
    else if (!held) return false;
    else if (input === 'pause') (isOver(phase) ? proceed : () => togglePause(store))();
    else if (direction !== undefined && (isMoving(phase) || (phase === 'ready' && !inMenus)))
      press(direction);
    else if (input === 'choose' && !inMenus) proceed();
    else if (input === 'back' && isMoving(phase)) pause();
    else return false;
    return true;
  });
  return () => {
    listening.abort();
    stopSwipes();
    releasePad();
  };
}
