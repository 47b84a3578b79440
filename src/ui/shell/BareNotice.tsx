import type { ReactNode } from 'react';
import { spriteAddress } from '../board/spriteAddress';
import { isEmbedded } from '../navigation/addresses';
import { Logo } from './Logo';
import { usePageTitle } from './usePageTitle';

interface Props {
  readonly title: string;
  readonly topBar?: ReactNode;
  readonly children?: ReactNode;
}

/** A `Notice` that needs nothing but the entry script, and so has only the way home at its top. */
export function BareNotice({ title, topBar, children }: Props) {
  usePageTitle(title);
  return (
    <div className="screen">
      {topBar ?? <header className="top-bar">{!isEmbedded && <Logo />}</header>}
      <main className="notice">
        <img src={spriteAddress('ghost')} alt="" width="56" height="56" />
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}
