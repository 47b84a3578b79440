import { useMessages } from '../../ui/language/messages';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { isOnGrid } from '../../game/geometry';
import type { Messages } from '../../messages/types';
import { COMMANDS } from '../commands/commands';
import type { EditorState } from '../state/editorStore';
import type { Session } from '../state/session';
import { CommandButtons } from './CommandButtons';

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

/** Laying out new text costs more than painting a cell, and nobody reads faster than this. */
const READOUT_GAP_MS = 120;

function Readout({ session: { store } }: { session: Session }) {
  const t = useMessages();
  const [state, setLatest] = useState(store.getState);
  useEffect(() => {
    let timer = 0;
    const refresh = () => {
      timer = 0;
      setLatest(store.getState());
    };
    const stop = store.subscribe(() => (timer ||= window.setTimeout(refresh, READOUT_GAP_MS)));
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [store]);
  return <p className="hint readout">{readoutOf(t, state)}</p>;
}

/** Whatever waits for a click says so, over the maze. */
function promptOf({ stroke, tool }: EditorState) {
  if (tool === 'test') return 'start';
  return stroke?.phase === 'waiting' ? stroke.gesture.prompt : undefined;
}

/** Under the surface: the place of the cursor, the selection's commands, and zoom. */
export function SurfaceBars({ session }: { session: Session }) {
  const t = useMessages();
  const selecting = useStore(session.store, ({ tool }) => tool === 'select');
  const prompt = useStore(session.store, promptOf);
  return (
    <div className="view-bar">
      {prompt && <p className="tool-prompt">{t.editor.surface.prompts[prompt]}</p>}
      <Readout session={session} />
      {selecting && (
        <div className="selection-bar" role="group" aria-label={t.editor.commands.groups.selection}>
          <CommandButtons session={session} commands={COMMANDS.selection} />
        </div>
      )}
      <div className="zoom-bar">
        <CommandButtons session={session} commands={COMMANDS.view} />
      </div>
    </div>
  );
}
