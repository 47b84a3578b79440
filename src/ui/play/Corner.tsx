import { Maximize, Menu, Minimize, Pause, Settings } from 'lucide-react';
import { useSyncExternalStore, type MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { useEarlyMessages } from '../language/earlyMessages';
import { openDialog } from '../widgets/dialogs';
import { IconButton } from '../widgets/IconButton';
import { toast } from '../widgets/toasts';
import type { PlayStore } from './playStore';

function watchFullScreen(onChange: () => void) {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

function FullScreenButton() {
  const { fullScreen } = useEarlyMessages().play;
  const isFull = useSyncExternalStore(watchFullScreen, () => Boolean(document.fullscreenElement));
  // An iPhone has no full screen, and an iframe has it only by leave.
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <IconButton
      icon={isFull ? Minimize : Maximize}
      label={isFull ? fullScreen.leave : fullScreen.enter}
      onClick={() => void toggle().catch(() => toast(fullScreen.refused))}
    />
  );
}

/** The top corner of every screen but play itself. */
export function CornerTools() {
  const t = useEarlyMessages();
  return (
    <div className="play-corner">
      <FullScreenButton />
      <IconButton icon={Settings} label={t.settings.title} onClick={() => openDialog('settings')} />
    </div>
  );
}

/** The top corner in play. A puzzle has nothing to pause, so there it is a menu. */
export function PauseButton({ store }: { store: PlayStore }) {
  const { buttons } = useEarlyMessages().play;
  const { takesTurns, openMenu } = store.getState();
  function onClick({ detail }: MouseEvent) {
    flushSync(openMenu);
    // This button has gone, and a keyboard or screen reader needs somewhere to be.
    if (detail === 0) document.querySelector<HTMLElement>('.play-go')?.focus();
  }
  return (
    <div className="play-corner">
      <IconButton
        className="icon play-pause"
        icon={takesTurns ? Menu : Pause}
        label={takesTurns ? buttons.menu : buttons.pause}
        onClick={onClick}
      />
    </div>
  );
}
