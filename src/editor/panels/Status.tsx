import { CircleX, PencilLine } from 'lucide-react';
import { useStore } from 'zustand';
import { errorsOf } from '../../game/level/problem';
import { counted } from '../../messages/en/grammar';
import { VerdictLine } from '../../ui/analysis/Findings';
import type { AnalysisState } from '../../ui/analysis/useAnalysis';
import type { EditorStore } from '../state/editorStore';

/** One line that says where the maze stands. During a stroke no earlier verdict is shown. */
export function Status({ store, analysis }: { store: EditorStore; analysis: AnalysisState }) {
  const errors = useStore(store, ({ validation }) => errorsOf(validation.problems).length);
  const drawing = useStore(store, ({ shown, draft }) => shown.cells !== draft.cells);
  return (
    <div className="status" role="status">
      {errors > 0 ? (
        <p className="finding bad">
          <CircleX /> <b>{counted(errors, 'problem')} to mend before play</b>
        </p>
      ) : drawing ? (
        <p className="finding" aria-hidden="true">
          <PencilLine /> <span>Looking for a route…</span>
        </p>
      ) : (
        <VerdictLine analysis={analysis} />
      )}
    </div>
  );
}
