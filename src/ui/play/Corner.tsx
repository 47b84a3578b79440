import { Menu, Pause, Settings } from 'lucide-react';
import type { MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { useEarlyMessages } from '../language/earlyMessages';
import { openDialog } from '../widgets/dialogs';
import { IconButton } from '../widgets/IconButton';
import type { PlayStore } from './playState';
import { useExtras } from './useExtras';

const KeptPlace = () => <button className="icon quiet" disabled aria-hidden />;

/** The top corner of every screen but play itself. */
export function CornerTools() {
  const t = useEarlyMessages();
  const { FullScreenButton = KeptPlace } = useExtras();
  return (
    <div className="play-corner">
      {/* An iPhone has no full screen, and an iframe has it only by leave. */}
      {document.fullscreenEnabled && <FullScreenButton />}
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
