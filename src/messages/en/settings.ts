import { early } from './early';

export const settings = {
  ...early.settings,
  actions: {
    ...early.settings.actions,
    pause: 'Pause',
    restart: 'Retry',
    rewind: 'Rewind, undo',
    wait: 'Wait',
    sight: 'Ghost sight',
    mute: 'Mute',
  },
  unsaved:
    'Not saved: this browser’s storage is full or blocked. Changes last until you reload or close this tab.',
  language: 'Language',
  browserLanguage: 'Same as browser',
  theme: 'Theme',
  themes: { neon: 'Neon', contrast: 'High contrast', terminal: 'Terminal' },
  speed: 'Game speed',
  otherSpeed: 'Runs at another speed are practice, and set no record.',
  volume: 'Volume',
  pulse: 'Background pulse',
  mute: 'Mute',
  pad: 'Show a direction pad',
  gamepad: 'Gamepad',
  gamepadButtons:
    'Stick or pad to steer, A to choose, B to go back, Start to pause, X to rewind, and the shoulder buttons to move between controls.',
  keys: 'Keys',
  chooseAction:
    'Choose an action, then press its new key. The arrows steer too, whatever you choose.',
  pressKey: (action: string) => `Press a key for ${action}, or Esc.`,
  swapped: (action: string, key: string) => `${action} had that key, and now has ${key}.`,
  refusals: {
    arrow: 'The arrows always steer.',
    modifier: 'Ctrl, Alt and the like are for your browser’s shortcuts.',
    menu: 'Enter, Esc and Tab work the menus.',
    lock: 'A lock key does not report every press.',
    system: 'Your browser or system uses that key.',
    unknown: 'Your browser cannot tell which key that is.',
  },
  pressAnother: 'Press another key, or Esc.',
  resetKeys: 'Reset keys',
};
