import { useState, type KeyboardEvent } from 'react';
import { keyLabel } from '../input/keyNames';
import {
  actionOfKey,
  DEFAULT_KEYS,
  KEY_ACTIONS,
  whyReserved,
  type KeyAction,
} from '../storage/playKeys';
import { changeSettings, remapKey, useSettings } from '../storage/settings';

const ACTION_LABELS: Record<KeyAction, string> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  pause: 'Pause',
  restart: 'Retry',
  rewind: 'Rewind',
  sight: 'Ghost sight',
  mute: 'Mute',
};

export function KeyChooser() {
  const { keys } = useSettings();
  const [listening, setListening] = useState<KeyAction>();
  const [note, setNote] = useState('');

  function listenFor(action: KeyAction | undefined, words = '') {
    setListening(action);
    setNote(words);
  }

  function capture(event: KeyboardEvent) {
    const { code, ctrlKey, altKey, metaKey, repeat } = event;
    if (!listening || code === 'Tab') return;
    event.preventDefault();
    if (repeat) return;
    if (code === 'Escape') return listenFor(undefined);
    const reason = whyReserved(ctrlKey || altKey || metaKey ? 'Control' : code);
    if (reason) return setNote(`${reason} Press another key, or Esc.`);
    const holder = actionOfKey(keys, code);
    remapKey(listening, code);
    listenFor(
      undefined,
      holder && holder !== listening
        ? `${ACTION_LABELS[holder]} had that key, and now has ${keyLabel(keys[listening])}.`
        : '',
    );
  }

  return (
    <fieldset>
      <legend>Keys</legend>
      <p className={note ? 'key-note' : 'key-note hint'} role="status">
        {note ||
          'Choose an action, then press its new key. The arrows steer too, whatever you choose.'}
      </p>
      <div className="key-grid">
        {KEY_ACTIONS.map((action) => (
          <button
            key={action}
            aria-pressed={listening === action}
            onClick={({ currentTarget }) => {
              // Safari gives a clicked button no focus, and so no keys.
              currentTarget.focus();
              listenFor(action, `Press a key for ${ACTION_LABELS[action]}, or Esc.`);
            }}
            onKeyDown={capture}
            onKeyUp={(event) =>
              event.code === 'Space' && keys[action] === 'Space' && event.preventDefault()
            }
            onBlur={() => listening && listenFor(undefined)}
          >
            {ACTION_LABELS[action]}{' '}
            <kbd translate="no">{listening === action ? '…' : keyLabel(keys[action])}</kbd>
          </button>
        ))}
        <button
          className="quiet"
          onClick={() => {
            changeSettings({ keys: DEFAULT_KEYS });
            listenFor(undefined);
          }}
        >
          Reset keys
        </button>
      </div>
    </fieldset>
  );
}
