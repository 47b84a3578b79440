import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { importText } from '../../game/import/importText';
import { sameDraft, type Draft } from '../../game/level/draft';
import { writeLevelText } from '../../game/text/write';
import { openImport } from '../../ui/shell/lazyDialogs';
import type { EditorStore } from '../state/editorStore';

/** Laying out this much text takes longer than a frame, so it waits for a pause in the painting. */
const MANY_CELLS = 4000;
const PAUSE_MS = 400;

interface Typed {
  readonly text: string;
  /** The draft that was current once this had been typed. */
  readonly draft: Draft;
  readonly remarks: string;
  readonly unreadable: boolean;
  /** It is a pack, or a grid that needs a legend. */
  readonly importable: boolean;
}

/** Text that cannot be read yet is in no draft, so it is kept while another panel is open. */
const lastTyped = new WeakMap<EditorStore, Typed | undefined>();

function useSettled(draft: Draft): Draft {
  const [settled, setSettled] = useState(draft);
  const isLarge = draft.cells.length > MANY_CELLS;
  if (!isLarge && settled !== draft) setSettled(draft);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, draft);
    return () => clearTimeout(timer);
  }, [draft]);
  return isLarge ? settled : draft;
}

export function TextPanel({ store }: { store: EditorStore }) {
  const draft = useStore(store, (state) => state.draft);
  const settled = useSettled(draft);
  const written = useMemo(() => writeLevelText(settled), [settled]);
  const [latest, setLatest] = useState(lastTyped.get(store));
  useEffect(() => void lastTyped.set(store, latest), [store, latest]);
  // What was typed stays exactly as typed, until the maze is changed some other way.
  const typed = latest && sameDraft(latest.draft, draft) ? latest : undefined;

  function read(text: string) {
    const opened = importText(text);
    const maze = opened.ok && opened.shared.kind !== 'pack' ? opened.shared.draft : undefined;
    if (maze) store.getState().edit(() => maze, 'text');
    setLatest({
      text,
      draft: store.getState().draft,
      remarks: opened.ok
        ? maze
          ? opened.notices.map(({ message }) => message).join(' ')
          : 'This is a pack of mazes.'
        : opened.problem.message,
      unreadable: !maze,
      importable: opened.ok ? !maze : opened.foreign !== undefined,
    });
  }

  return (
    <div className="text-panel">
      <textarea
        aria-label="Level text"
        aria-invalid={typed?.unreadable}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={typed?.text ?? written}
        onChange={(event) => read(event.target.value)}
      />
      <div role="status">
        {typed?.remarks && (
          <p className={typed.unreadable ? 'finding bad' : 'finding'}>
            <span>
              {typed.remarks}
              {typed.unreadable && ' The maze is as it was.'}
            </span>
            {typed.importable && (
              <button className="small" onClick={() => openImport([typed.text])}>
                Import
              </button>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
