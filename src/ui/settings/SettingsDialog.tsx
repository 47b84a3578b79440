import { THEMES } from '../board/themes';
import { playSound } from '../sound/sound';
import { changeSettings, useSettings } from '../storage/settings';
import { THEME_NAMES } from '../storage/themeNames';
import { Dialog } from '../widgets/Dialog';
import { Choices, Slider, Switch } from '../widgets/fields';
import { KeyChooser } from './KeyChooser';
import './settings.css';

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export default function SettingsDialog() {
  const settings = useSettings();
  return (
    <Dialog title="Settings">
      {!settings.saved && (
        <p className="settings-unsaved" role="alert" ref={bringIntoView}>
          Not saved: this browser’s storage is full or blocked. Changes last until you reload or
          close this tab.
        </p>
      )}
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
      <KeyChooser />
      <p className="hint">
        Gamepad: stick or pad to steer, A to choose, B to go back, Start to pause, X to rewind, and
        the shoulder buttons to move between controls.
      </p>
    </Dialog>
  );
}
