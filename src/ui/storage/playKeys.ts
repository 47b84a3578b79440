/** Physical keys, so WASD is the same shape on every layout. The arrows always steer as well. */
export const DEFAULT_KEYS = {
  up: 'KeyW',
  left: 'KeyA',
  down: 'KeyS',
  right: 'KeyD',
  pause: 'KeyP',
  restart: 'KeyR',
  rewind: 'KeyZ',
  sight: 'KeyG',
  mute: 'KeyM',
};
export type KeyAction = keyof typeof DEFAULT_KEYS;
type PlayKeys = Record<KeyAction, string>;

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

const RESERVED: [codes: RegExp, reason: string][] = [
  [/^Arrow/, 'The arrows always steer.'],
  [/^(Control|Alt|Meta|OS|Fn)/, 'Ctrl, Alt and the like are for your browser’s shortcuts.'],
  [/^(Enter|NumpadEnter|Escape|Tab)$/, 'Enter, Esc and Tab work the menus.'],
  [/Lock$/, 'A lock key does not report every press.'],
  [
    /^(F[13567]|F1[0-2]|ContextMenu|PrintScreen|Lang\d|(Browser|Audio|Volume|Media|Launch).*)$/,
    'Your browser or system uses that key.',
  ],
  [/^(Unidentified)?$/, 'Your browser cannot tell which key that is.'],
];

/** Why the key at this place cannot be given to an action, if it cannot. */
export const whyReserved = (code: string): string | undefined =>
  RESERVED.find(([codes]) => codes.test(code))?.[1];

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
