import { ArrowLeft, ExternalLink } from 'lucide-react';
import { spriteAddress } from '../board/spriteAddress';
import { useEarlyMessages } from '../language/earlyMessages';
import { isEmbedded, siteAddress } from '../navigation/addresses';
import { useRoute } from '../navigation/route';
import { hasSite } from '../navigation/savedPage';

export interface Exit {
  readonly label: string;
  readonly href: string;
}

/**
 * The way up from a maze: Home, unless the screen says otherwise. From an iframe, the site. A saved
 * page with no site has only a mark in its place.
 */
export function ExitLink({ exit }: { exit: Exit | undefined }) {
  const t = useEarlyMessages();
  const { fragment } = useRoute();
  if (!hasSite()) {
    return (
      <span className="play-exit play-mark">
        <img src={spriteAddress('player')} alt="Mazemunch" width="22" height="22" />
      </span>
    );
  }
  if (isEmbedded) {
    const href = siteAddress() + fragment;
    return (
      <a className="button quiet play-exit" href={href} target="_blank" rel="noreferrer">
        <ExternalLink /> <span>{t.shell.openInSite}</span>
      </a>
    );
  }
  return (
    <a className="button quiet play-exit" href={exit?.href ?? '#'} data-back>
      <ArrowLeft /> <span>{exit?.label ?? t.play.buttons.home}</span>
    </a>
  );
}
