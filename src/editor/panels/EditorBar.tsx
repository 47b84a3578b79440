import { Check, CircleHelp, Download, RotateCcw, Settings, TriangleAlert } from 'lucide-react';
import { useStore } from 'zustand';
import { useMessages } from '../../ui/language/messages';
import { Logo } from '../../ui/shell/Logo';
import { downloadDraft } from '../../ui/storage/download';
import { openDialog } from '../../ui/widgets/dialogs';
import { IconButton } from '../../ui/widgets/IconButton';
import { COMMANDS } from '../commands/commands';
import { shownStatus, type Session } from '../state/session';
import { hasUnreadText } from '../state/textSlice';
import { CommandButton, CommandButtons } from './CommandButtons';
import { useWordsField } from './useWordsField';

function SaveState({ session }: { session: Session }) {
  const words = useMessages().editor.bar;
  const ofMaze = useStore(session.saving, shownStatus);
  const isTextLeft = useStore(session.store, hasUnreadText);
  const status = isTextLeft && ofMaze !== 'failed' ? 'textLeft' : ofMaze;
  return (
    <span className="hint save-state">
      {status === 'saved' && <Check />}
      <span>{status !== 'failed' && words.saving[status]}</span>
    </span>
  );
}

function SaveFailure({ session }: { session: Session }) {
  const words = useMessages().editor.bar;
  if (!useStore(session.saving, ({ status }) => status === 'failed')) return null;
  return (
    <div className="save-failure" role="alert">
      <p className="finding bad">
        <TriangleAlert />
        <span>{words.notKept}</span>
      </p>
      <div className="row">
        <button
          className="outlined"
          data-once
          onClick={() => downloadDraft(session.store.getState().draft)}
        >
          <Download /> {words.download}
        </button>
        <button onClick={session.save}>
          <RotateCcw /> {words.tryAgain}
        </button>
      </div>
    </div>
  );
}

export function EditorBar({ session }: { session: Session }) {
  const t = useMessages();
  const words = t.editor.bar;
  const [share, play] = COMMANDS.maze;
  return (
    <header>
      <div className="top-bar editor-bar">
        <Logo />
        <a className="button quiet wide-only" href="#library">
          {words.library}
        </a>
        <div className="maze-name">
          <input
            {...useWordsField(session.store, 'name')}
            aria-label={words.name}
            placeholder={t.game.untitled}
          />
          <SaveState session={session} />
        </div>
        <CommandButtons session={session} commands={COMMANDS.history} />
        <IconButton
          className="icon quiet wide-only"
          icon={CircleHelp}
          label={words.help}
          title={words.helpTip}
          onClick={() => openDialog('help')}
        />
        <IconButton
          className="icon quiet wide-only"
          icon={Settings}
          label={words.settings}
          onClick={() => openDialog('settings')}
        />
        <CommandButton session={session} command={share} className="shrinks" />
        <CommandButton session={session} command={play} className="primary shrinks" />
      </div>
      <SaveFailure session={session} />
    </header>
  );
}
