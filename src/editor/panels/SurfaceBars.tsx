import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { isOnGrid } from '../../game/geometry';
import { COMMANDS } from '../commands';
import type { EditorState } from '../state/editorStore';
import type { Session } from '../state/session';
import { CommandButtons } from './CommandButtons';

function readoutOf({ draft, cursor, cursorBy, resizing, selection }: EditorState): string {
  const region = resizing?.bounds ?? selection?.region;
  const size = region
    ? `${region.right - region.left} × ${region.bottom - region.top}`
    : `${draft.width} × ${draft.height}`;
  if (resizing) return `Resize to ${size}`;
  const place =
    cursorBy && isOnGrid(draft, cursor)
      ? `Row ${cursor[1] + 1}, column ${cursor[0] + 1}`
      : selection
        ? 'drag to move'
        : '';
  return [selection ? `${size} selected` : size, place].filter(Boolean).join(' · ');
}

/** Laying out new text costs more than painting a cell, and nobody reads faster than this. */
const READOUT_GAP_MS = 120;

function Readout({ session: { store } }: { session: Session }) {
  const [text, setText] = useState(() => readoutOf(store.getState()));
  useEffect(() => {
    let timer = 0;
    const refresh = () => {
      timer = 0;
      setText(readoutOf(store.getState()));
    };
    const stop = store.subscribe(() => (timer ||= window.setTimeout(refresh, READOUT_GAP_MS)));
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [store]);
  return <p className="hint readout">{text}</p>;
}

/** Whatever waits for a click says so, over the maze. */
function promptOf({ stroke, tool }: EditorState): string | undefined {
  if (tool === 'test') return 'Choose where to start';
  return stroke?.phase === 'waiting' ? stroke.gesture.prompt : undefined;
}

/** Under the surface: the place of the cursor, the selection's commands, and zoom. */
export function SurfaceBars({ session }: { session: Session }) {
  const selecting = useStore(session.store, ({ tool }) => tool === 'select');
  const prompt = useStore(session.store, promptOf);
  return (
    <div className="view-bar">
      {prompt && <p className="tool-prompt">{prompt}</p>}
      <Readout session={session} />
      {selecting && (
        <div className="selection-bar" role="group" aria-label="Selection">
          <CommandButtons session={session} commands={COMMANDS.Selection} />
        </div>
      )}
      <div className="zoom-bar">
        <CommandButtons session={session} commands={COMMANDS.View} />
      </div>
    </div>
  );
}
