import { useMessages } from '../ui/language/messages';
import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { editFragment } from '../ui/navigation/addresses';
import { renameScreen } from '../ui/navigation/route';
import { guardDraft } from '../ui/shell/guardDraft';
import { usePageTitle } from '../ui/shell/usePageTitle';
import { watchKeyboard } from './commands/keyboard';
import { EditorBar } from './panels/EditorBar';
import { Toolbox } from './panels/Toolbox';
import { watchClipboard } from './commands/clipboard';
import type { Session } from './state/session';
import { guardText } from './state/workspace';
import { Workbench } from './Workbench';
import './bench.css';
import './toolbox.css';
import './editor.css';

function PageTitle({ session }: { session: Session }) {
  const name = useStore(session.store, ({ draft }) => draft.name);
  usePageTitle(useMessages().editor.pageTitle(name));
  return null;
}

export function Editor({ session }: { session: Session }) {
  const t = useMessages();
  const { store, saving } = session;
  const hasFailed = useStore(saving, ({ status }) => status === 'failed');
  useLayoutEffect(() => {
    const listening = new AbortController();
    watchKeyboard(session, listening.signal);
    watchClipboard(store, listening.signal);
    guardText(() => [session], listening.signal);
    guardDraft(() => store.getState().draft);
    // Once the maze is in the library, or has become a second version, a reload must open that.
    const stopRenaming = saving.subscribe(
      ({ id, status }) => status !== 'unsaved' && renameScreen(editFragment(id)),
    );
    return () => {
      listening.abort();
      stopRenaming();
      store.getState().abandon();
      store.getState().dismissRemark();
    };
  }, [session, store, saving]);

  return (
    <div className="screen" data-save-failed={hasFailed}>
      <PageTitle session={session} />
      <EditorBar session={session} />
      <main className="editor">
        <h1 className="unseen">{t.editor.heading}</h1>
        <Toolbox session={session} />
        <Workbench session={session} />
      </main>
    </div>
  );
}
