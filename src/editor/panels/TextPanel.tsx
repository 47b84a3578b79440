import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { importing } from '../../game/import/importText';
import { draftOf, sameDraft, sameGrid, type Draft } from '../../game/level/draft';
import { isHeader } from '../../game/text/headers';
import { contentLines } from '../../game/text/lines';
import { writeLevelText } from '../../game/text/write';
import { describeProblem } from '../../messages/describe';
import { ifQuick } from '../../ui/analysis/inSlices';
import { messages } from '../../ui/language/messages';
import { openDialog } from '../../ui/widgets/dialogs';
import type { EditorStore } from '../state/editorStore';

/** Laying out this much text takes longer than a frame, so it waits for a pause in the painting. */
const MANY_CELLS = 4000;
const PAUSE_MS = 400;
const KEPT = 'The name, author and rules are as they were.';

interface Typed {
  readonly text: string;
  /** The draft that was current once this had been typed. */
  readonly draft: Draft;
  readonly remarks: string;
  readonly unreadable: boolean;
  /** It is a pack, or a grid that needs a legend. */
  readonly importable: boolean;
  /** The maze has a name, author or rules that this text does not show. */
  readonly keepsSettings: boolean;
}

/** Whether text gives a grid and no more. Tunnels do not count, since the reader may infer them. */
function isBareGrid(text: string, maze: Draft): boolean {
  const plain = draftOf(maze);
  const rules = { ...plain.rules, tunnels: maze.rules.tunnels };
  return sameDraft(maze, { ...plain, rules }) && !contentLines(text).some(isHeader);
}

function withGridOf(draft: Draft, bare: Draft): Draft {
  const rules = { ...draft.rules, tunnels: draft.rules.tunnels || bare.rules.tunnels };
  return draftOf(bare, { ...draft, rules });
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

  function read(text: string, deleting: boolean) {
    const opened = ifQuick(importing(text));
    if (!opened) {
      const remarks = 'This link is too large to read here.';
      return setLatest({
        text,
        draft,
        remarks,
        keepsSettings: false,
        unreadable: true,
        importable: true,
      });
    }
    const maze = opened.ok && opened.shared.kind !== 'pack' ? opened.shared.draft : undefined;
    // Only deleting the lines that give them takes the name, author and rules away.
    const clears = maze && deleting && sameGrid(maze, draft) && !typed?.keepsSettings;
    const edited = maze && !clears && isBareGrid(text, maze) ? withGridOf(draft, maze) : maze;
    if (edited) store.getState().edit(() => edited, 'text');
    const keepsSettings = maze && edited ? !sameDraft(edited, maze) : Boolean(typed?.keepsSettings);
    setLatest({
      text,
      draft: store.getState().draft,
      remarks: opened.ok
        ? maze
          ? [
              ...opened.notices.map((problem) => describeProblem(messages(), problem)),
              ...(keepsSettings ? [KEPT] : []),
            ].join(' ')
          : 'This is a pack of mazes.'
        : describeProblem(messages(), opened.problem),
      keepsSettings,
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
        onChange={({ target, nativeEvent }) =>
          read(
            target.value,
            (nativeEvent as Partial<InputEvent>).inputType?.startsWith('delete') ?? false,
          )
        }
      />
      <div role="status">
        {typed?.remarks && (
          <p className={typed.unreadable ? 'finding bad' : 'finding'}>
            <span>
              {typed.remarks}
              {typed.unreadable && ' The maze is as it was.'}
            </span>
            {typed.importable && (
              <button
                className="small"
                onClick={() => openDialog('import', { incoming: [typed.text] })}
              >
                Import
              </button>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
