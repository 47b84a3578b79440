import { FolderOpen, Plus, Settings } from 'lucide-react';
import { useMessages } from '../language/messages';
import { isEmbedded, siteAddress } from '../navigation/addresses';
import { useRoute } from '../navigation/route';
import { hasSite } from '../navigation/savedPage';
import { chooseFiles } from '../widgets/chooseFiles';
import { openDialog } from '../widgets/dialogs';
import { IconButton } from '../widgets/IconButton';
import { Logo } from './Logo';

export function TopBar() {
  const t = useMessages();
  const { fragment } = useRoute();
  const place = (href: string) => ({
    href,
    'aria-current': fragment.split('/')[0] === href ? ('page' as const) : undefined,
  });
  if (isEmbedded) {
    return (
      <header className="top-bar">
        {hasSite() ? (
          <a
            className="button quiet push"
            href={siteAddress() + fragment}
            target="_blank"
            rel="noreferrer"
          >
            {t.shell.openInSite}
          </a>
        ) : (
          <span className="push" />
        )}
        <IconButton
          icon={Settings}
          label={t.settings.title}
          onClick={() => openDialog('settings')}
        />
      </header>
    );
  }
  return (
    <header className="top-bar">
      <Logo />
      <nav aria-label={t.shell.places}>
        <a className="button quiet wide-only" {...place('#campaign')}>
          {t.shell.campaign}
        </a>
        <a className="button quiet" {...place('#daily')}>
          <span className="wide-only">{t.shell.daily}</span>
          <span className="narrow-only">{t.shell.dailyInShort}</span>
        </a>
        <a className="button quiet" {...place('#library')}>
          {t.shell.library}
        </a>
      </nav>
      <button className="quiet wide-only" onClick={chooseFiles}>
        <FolderOpen /> {t.shell.open}
      </button>
      <button className="outlined" onClick={() => openDialog('newMaze')}>
        <Plus /> <span className="not-tiny">{t.shell.newMaze}</span>
      </button>
      <IconButton icon={Settings} label={t.settings.title} onClick={() => openDialog('settings')} />
    </header>
  );
}
