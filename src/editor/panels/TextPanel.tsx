import { useMessages } from '../../ui/language/messages';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { importing } from '../../game/import/importText';
import type { Draft } from '../../game/level/draft';
import { writeLevelText } from '../../game/text/write';
import { describeProblem } from '../../messages/describe';
import type { Messages } from '../../messages/types';
import { ifQuick } from '../../ui/analysis/inSlices';
import { openDialog, useDialog } from '../../ui/widgets/dialogs';
import type { EditorStore } from '../state/editorStore';
import { currentTyped, type Reading, type Typed } from '../state/textSlice';

/** Laying out this much text takes longer than a frame, so it waits for a pause in the painting. */
const MANY_CELLS = 4000;
const PAUSE_MS = 400;

function remarksOn(t: Messages, { reading, keepsSettings }: Typed): string {
  const words = t.editor.text;
  if (reading.kind === 'maze') {
    const notices = reading.notices.map((notice) => describeProblem(t, notice));
    return t.game.sentences([...notices, keepsSettings && words.settingsKept]);
  }
  const why =
    reading.kind === 'unreadable' ? describeProblem(t, reading.problem) : words[reading.kind];
  return t.game.sentences([why, words.mazeKept]);
}

/** Whether the Import dialog can do more with it than this panel can. */
const isImportable = (reading: Reading) =>
  reading.kind === 'unreadable' ? reading.needsLegend : reading.kind !== 'maze';

/** Source code, JSON and the like, which no amount of retyping would turn into level text. */
function isOtherFormat(text: string): boolean {
  const read = ifQuick(importing(text, { gadgets: true }));
  return (
    read?.ok === false && read.grids !== undefined && read.grids[0].lines?.layout !== 'characters'
  );
}

/** Once Import has opened the text, this maze need not keep it. */
function handToImport(store: EditorStore, text: string): void {
  const { hash } = location;
  const hasLeft = () => location.hash !== hash;
  openDialog('import', { incoming: [text] });
  const stop = useDialog.subscribe(() => {
    stop();
    // Back leaves before the dialog closes, an import just after, and Close not at all.
    if (!hasLeft()) queueMicrotask(() => hasLeft() && store.getState().forgetTyped());
  });
}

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
  const t = useMessages();
  const draft = useStore(store, (state) => state.draft);
  const settled = useSettled(draft);
  const written = useMemo(() => writeLevelText(settled), [settled]);
  const typed = useStore(store, currentTyped);
  const unreadable = typed && typed.reading.kind !== 'maze';
  const remarks = typed && remarksOn(t, typed);
  const setAside = useStore(store, (state) => state.setAside.length);
  const box = useRef<HTMLTextAreaElement>(null);
  // The buttons may be about to go, so the keyboard goes to the text.
  const thenFocus = (action: () => void) => () => {
    action();
    box.current?.focus();
  };

  return (
    <div className="text-panel">
      <textarea
        ref={box}
        aria-label={t.editor.text.label}
        aria-invalid={unreadable}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={typed?.text ?? written}
        onPaste={(event) => {
          const text = event.clipboardData.getData('text/plain');
          if (!isOtherFormat(text)) return;
          event.preventDefault();
          openDialog('import', { incoming: [text] });
        }}
        onChange={({ target, nativeEvent }) =>
          store
            .getState()
            .typeText(
              target.value,
              (nativeEvent as Partial<InputEvent>).inputType?.startsWith('delete') ?? false,
            )
        }
      />
      <div role="status">
        {remarks && (
          <p className={unreadable ? 'finding bad' : 'finding'}>
            <span>{remarks}</span>
            {isImportable(typed.reading) && (
              <button className="small" onClick={() => handToImport(store, typed.text)}>
                {t.editor.text.import}
              </button>
            )}
          </p>
        )}
      </div>
      {setAside > 0 && (
        <div className="row wrap set-aside">
          <span className="hint">{t.editor.text.setAside(setAside)}</span>
          <button className="small" data-once onClick={thenFocus(store.getState().bringTextBack)}>
            {t.editor.text.bringBack}
          </button>
          <button className="small" data-once onClick={thenFocus(store.getState().discardText)}>
            {t.editor.text.discard}
          </button>
        </div>
      )}
    </div>
  );
}
