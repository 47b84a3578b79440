import { Check, CircleHelp, Download, Settings, TriangleAlert } from 'lucide-react';
import { useStore } from 'zustand';
import { messages } from '../../ui/language/messages';
import { Logo } from '../../ui/shell/TopBar';
import { downloadDraft } from '../../ui/storage/download';
import { openDialog } from '../../ui/widgets/dialogs';
import { IconButton } from '../../ui/widgets/IconButton';
import { COMMANDS } from '../commands';
import type { Session } from '../state/session';
import { CommandButton, CommandButtons } from './CommandButtons';
import { NameField } from './NameField';

const SAVING_WORDS = { unsaved: 'Not in My mazes', saving: 'Saving…', saved: 'Saved', failed: '' };

function SaveState({ session }: { session: Session }) {
  const status = useStore(session.saving, (saving) => saving.status);
  return (
    <span className="hint save-state">
      {status === 'saved' && <Check />}
      <span>{SAVING_WORDS[status]}</span>
    </span>
  );
}

function SaveFailure({ session }: { session: Session }) {
  if (!useStore(session.saving, ({ status }) => status === 'failed')) return null;
  return (
    <div className="save-failure finding bad" role="alert">
      <TriangleAlert />
      <span>
        Storage is full or blocked, so this maze is not being kept. You can go on working.
      </span>
      <button className="small" onClick={() => downloadDraft(session.store.getState().draft)}>
        <Download /> Download
      </button>
      <button className="small" onClick={session.save}>
        Try again
      </button>
    </div>
  );
}

export function EditorBar({ session }: { session: Session }) {
  const [share, play] = COMMANDS.Maze;
  return (
    <header>
      <div className="top-bar editor-bar">
        <Logo />
        <a className="button quiet wide-only" href="#library">
          My mazes
        </a>
        <NameField
          store={session.store}
          field="name"
          label="Maze name"
          placeholder={messages().game.untitled}
        />
        <SaveState session={session} />
        <CommandButtons session={session} commands={COMMANDS.History} />
        <IconButton
          className="icon quiet wide-only"
          icon={CircleHelp}
          label="Help"
          title="Keys and gestures (?)"
          onClick={() => openDialog('help')}
        />
        <IconButton
          className="icon quiet wide-only"
          icon={Settings}
          label="Settings"
          onClick={() => openDialog('settings')}
        />
        <CommandButton session={session} command={share} className="shrinks" />
        <CommandButton session={session} command={play} className="primary shrinks" />
      </div>
      <SaveFailure session={session} />
    </header>
  );
}
