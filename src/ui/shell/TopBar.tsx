import { FolderOpen, Plus, Settings } from 'lucide-react';
import { isEmbedded, siteAddress } from '../navigation/addresses';
import { useRoute } from '../navigation/route';
import { openDialog } from '../widgets/dialogs';
import { IconButton } from '../widgets/IconButton';
import { chooseFiles } from './chooseFiles';

export function Logo() {
  return (
    <a className="logo" href="#" aria-label="Mazemunch home">
      <img src="sprites/player.svg" alt="" width="26" height="26" />
      <span>Mazemunch</span>
    </a>
  );
}

export function TopBar() {
  const { fragment } = useRoute();
  const place = (href: string) => ({
    href,
    'aria-current': (fragment || '#') === href ? ('page' as const) : undefined,
  });
  if (isEmbedded) {
    return (
      <header className="top-bar">
        <a
          className="button quiet push"
          href={siteAddress() + fragment}
          target="_blank"
          rel="noreferrer"
        >
          Open in Mazemunch
        </a>
        <IconButton icon={Settings} label="Settings" onClick={() => openDialog('settings')} />
      </header>
    );
  }
  return (
    <header className="top-bar">
      <Logo />
      <nav aria-label="Mazes">
        <a className="button quiet wide-only" {...place('#')}>
          Campaign
        </a>
        <a className="button quiet" {...place('#daily')}>
          Daily<span className="wide-only">maze</span>
        </a>
        <a className="button quiet" {...place('#library')}>
          My mazes
        </a>
      </nav>
      <button className="quiet wide-only" onClick={chooseFiles}>
        <FolderOpen /> Open
      </button>
      <button className="outlined" onClick={() => openDialog('newMaze')}>
        <Plus /> <span className="not-tiny">New maze</span>
      </button>
      <IconButton icon={Settings} label="Settings" onClick={() => openDialog('settings')} />
    </header>
  );
}
