import { useMessages } from '../../ui/language/messages';
import { ChevronRight, CircleX } from 'lucide-react';
import { useStore } from 'zustand';
import { errorsOf } from '../../game/level/problem';
import { VerdictLine } from '../../ui/analysis/Findings';
import type { EditorStore } from '../state/editorStore';
import { searchHarder, shownFindings } from '../state/findings';

interface Props {
  readonly store: EditorStore;
  /** Opens Check, where that is not always on show. */
  readonly onOpen: () => void;
}

function Verdict({ store }: Pick<Props, 'store'>) {
  const findings = useStore(store, shownFindings);
  const rules = useStore(store, ({ draft }) => draft.rules);
  return (
    <VerdictLine
      findings={findings}
      rules={rules}
      onSearchHarder={() => searchHarder(store.getState())}
    />
  );
}

/** One line that says where the maze stands. */
export function Status({ store, onOpen }: Props) {
  const words = useMessages().editor.check;
  const errors = useStore(store, ({ validation }) => errorsOf(validation.problems).length);
  return (
    <div className="status" role="status" onClick={onOpen}>
      {errors > 0 ? (
        <p className="finding bad">
          <CircleX /> <b>{words.toMend(errors)}</b>
          <button className="icon quiet small see-problems" aria-label={words.seeProblems}>
            <ChevronRight />
          </button>
        </p>
      ) : (
        <Verdict store={store} />
      )}
    </div>
  );
}
