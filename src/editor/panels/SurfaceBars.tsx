import { memo } from 'react';
import { useStore } from 'zustand';
import { isOnGrid } from '../../game/geometry';
import { isPortal } from '../../game/level/tiles';
import type { Messages } from '../../messages/types';
import { useMessages } from '../../ui/language/messages';
import { COMMANDS } from '../commands/commands';
import { describeCommand } from '../commands/commandWords';
import { portalAwaitingTwin } from '../edits/portals';
import type { EditorState } from '../state/editorStore';
import type { Session } from '../state/session';
import { usesBrush } from '../state/tools';
import { brushOf, describeBrush } from './brushes';
import { CommandButtons } from './CommandButtons';
import { useThrottledText } from './useThrottledText';

function readoutOf(
  t: Messages,
  { draft, cursor, cursorBy, resizing, selection }: EditorState,
): string {
  const words = t.editor.surface;
  if (resizing) return words.resizeTo(resizing.result);
  const place = cursorBy && isOnGrid(draft, cursor) ? words.cursor(cursor) : undefined;
  if (!selection) return [words.size(draft), place].filter(Boolean).join(' · ');
  const { left, top, right, bottom } = selection.region;
  const size = { width: right - left, height: bottom - top };
  return [words.selected(size), place ?? words.dragToMove].join(' · ');
}

function Readout({ session: { store } }: { session: Session }) {
  return (
    <p className="hint readout">
      <span>{useThrottledText(store, readoutOf)}</span>
    </p>
  );
}

const MIRROR_COMMANDS = { across: 'mirrorAcross', down: 'mirrorDown' } as const;

/** What the brush, tool or mirror that was chosen last does. */
function HelpLine({ session: { store } }: { session: Session }) {
  const t = useMessages();
  const subject = useStore(store, ({ explained, brush, tool }) => {
    if (explained === 'brush') return brushOf(brush);
    return explained === 'tool' ? tool : MIRROR_COMMANDS[explained];
  });
  const { label, help } =
    typeof subject === 'number' ? describeBrush(t, subject) : describeCommand(t, subject);
  return (
    <p className="hint help-line">
      <b>{label}</b> {help}
    </p>
  );
}

/** Whatever waits for a click says so, over the maze. */
function promptOf({ stroke, tool, brush, draft, selection }: EditorState) {
  if (tool === 'test') return 'start';
  if (stroke) return stroke.phase === 'waiting' ? stroke.gesture.prompt : undefined;
  if (tool === 'select') return selection ? undefined : 'area';
  const awaitsTwin = usesBrush(tool) && isPortal(brush) && portalAwaitingTwin(draft) !== undefined;
  return awaitsTwin ? 'twin' : undefined;
}

/** Under the surface: the line of help or the selection's commands, the cursor's place, and zoom. */
export const SurfaceBars = memo(function SurfaceBars({ session }: { session: Session }) {
  const t = useMessages();
  const selecting = useStore(session.store, ({ tool }) => tool === 'select');
  const resizing = useStore(session.store, (state) => state.resizing !== undefined);
  const isFitted = useStore(session.store, ({ camera }) => camera === undefined);
  const prompt = useStore(session.store, promptOf);
  return (
    <div className="view-bar" data-resizing={resizing}>
      {prompt && <p className="tool-prompt">{t.editor.surface.prompts[prompt]}</p>}
      {!selecting && <HelpLine session={session} />}
      <Readout session={session} />
      {selecting && (
        <div className="selection-bar" role="group" aria-label={t.editor.commands.groups.selection}>
          <CommandButtons session={session} commands={COMMANDS.selection} className="tile quiet" />
        </div>
      )}
      <div className="zoom-bar" data-fitted={isFitted}>
        <CommandButtons session={session} commands={COMMANDS.view} className="tile quiet" />
      </div>
    </div>
  );
});
