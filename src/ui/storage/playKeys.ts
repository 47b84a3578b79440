/** Physical keys, so WASD is the same shape on every layout. The arrows always steer as well. */
export const DEFAULT_KEYS = {
  up: 'KeyW',
  left: 'KeyA',
  down: 'KeyS',
  right: 'KeyD',
  pause: 'KeyP',
  restart: 'KeyR',
  rewind: 'KeyZ',
  wait: 'KeyX',
  sight: 'KeyG',
  mute: 'KeyM',
};
export type KeyAction = keyof typeof DEFAULT_KEYS;
type PlayKeys = Record<KeyAction, string>;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

const RESERVED = {
  arrow: /^Arrow/,
  modifier: /^(Control|Alt|Meta|OS|Fn)/,
  menu: /^(Enter|NumpadEnter|Escape|Tab)$/,
  lock: /Lock$/,
  system:
    /^(F[13567]|F1[0-2]|ContextMenu|PrintScreen|Lang\d|(Browser|Audio|Volume|Media|Launch).*)$/,
  unknown: /^(Unidentified)?$/,
};
export type Refusal = keyof typeof RESERVED;

/** Why the key at this place cannot be given to an action, if it cannot. */
export const whyReserved = (code: string): Refusal | undefined =>
  (Object.keys(RESERVED) as Refusal[]).find((refusal) => RESERVED[refusal].test(code));

export const actionOfKey = (keys: Partial<PlayKeys>, code: string): KeyAction | undefined =>
  KEY_ACTIONS.find((action) => keys[action] === code);

/** Gives each action a key of its own that works: the chosen one, its default, or a spare default. */
export function usableKeys(chosen: Partial<PlayKeys>): PlayKeys {
  const keys: Partial<PlayKeys> = {};
  const offer = (action: KeyAction, code = '') => {
    if (!whyReserved(code) && !actionOfKey(keys, code)) keys[action] ??= code;
  };
  for (const action of KEY_ACTIONS) offer(action, chosen[action]);
  for (const action of KEY_ACTIONS) offer(action, DEFAULT_KEYS[action]);
  for (const action of KEY_ACTIONS)
    for (const code of Object.values(DEFAULT_KEYS)) offer(action, code);
  return keys as PlayKeys;
}
