import { Maximize, Minimize } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { useMessages } from '../language/messages';
import { IconButton } from '../widgets/IconButton';
import { toast } from '../widgets/toasts';

function watchFullScreen(onChange: () => void) {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

export function FullScreenButton() {
  const { fullScreen } = useMessages().play;
  const isFull = useSyncExternalStore(watchFullScreen, () => Boolean(document.fullscreenElement));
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
