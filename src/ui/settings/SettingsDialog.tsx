import { useState, type KeyboardEvent } from 'react';
import { THEME_NAMES, THEMES } from '../board/themes';
import { playSound } from '../sound/sound';
import { Dialog } from '../widgets/Dialog';
import { Choices, Slider, Switch } from '../widgets/fields';
import {
  changeSettings,
  DEFAULT_KEYS,
  keyLabel,
  remapKey,
  useSettings,
  type KeyAction,
} from './settings';
import './settings.css';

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

export default function SettingsDialog() {
  const settings = useSettings();
  const [listening, setListening] = useState<KeyAction>();

  function capture(event: KeyboardEvent) {
    if (!listening || event.code === 'Tab') return;
    event.preventDefault();
    if (!['Escape', 'Enter'].includes(event.code)) remapKey(listening, event.code);
    setListening(undefined);
  }

  return (
    <Dialog title="Settings">
      <Choices
        legend="Theme"
        value={settings.theme}
        options={THEME_NAMES.map((name) => [name, THEMES[name].label])}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Slider
        label="Game speed"
        min={25}
        max={150}
        value={settings.speed}
        onChange={(speed) => changeSettings({ speed })}
      />
      {settings.speed !== 100 && (
        <p className="hint">Runs at another speed are practice, and set no record.</p>
      )}
      <Slider
        label="Volume"
        min={0}
        max={100}
        value={settings.volume}
        onChange={(volume) => {
          changeSettings({ volume });
          playSound('fruit');
        }}
      />
      <Switch
        label="Mute"
        checked={settings.muted}
        onChange={(muted) => changeSettings({ muted })}
      />
      <Switch
        label="Show a direction pad"
        checked={settings.pad}
        onChange={(pad) => changeSettings({ pad })}
      />
      <fieldset>
        <legend>Keys (the arrows always steer too)</legend>
        <div className="key-grid">
          {(Object.keys(ACTION_LABELS) as KeyAction[]).map((action) => (
            <button
              key={action}
              aria-pressed={listening === action}
              onClick={() => setListening(action)}
              onKeyDown={capture}
              onKeyUp={(event) =>
                event.code === 'Space' &&
                settings.keys[action] === 'Space' &&
                event.preventDefault()
              }
              onBlur={() => setListening(undefined)}
            >
              {ACTION_LABELS[action]}{' '}
              <kbd>{listening === action ? 'press…' : keyLabel(settings.keys[action])}</kbd>
            </button>
          ))}
          <button className="quiet" onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
            Reset keys
          </button>
        </div>
      </fieldset>
      <p className="hint">
        Gamepad: stick or pad to steer, A to choose, B to go back, Start to pause, X to rewind, and
        the shoulder buttons to move between controls.
      </p>
    </Dialog>
  );
}
