import { CircleX, Info } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Problem } from '../../game/level/problem';
import { describeProblem } from '../../messages/describe';
import { messages } from '../../ui/language/messages';
import { fixesFor, type Fix } from '../edits/fixes';
import { reveal } from '../state/camera';
import type { EditorStore } from '../state/editorStore';
import { focusSurface } from '../surface/focus';

function ProblemItem({ store, problem }: { store: EditorStore; problem: Problem }) {
  const { code, severity, cells } = problem;
  const chosen = useStore(store, (state) => state.chosenProblem === code);
  const draft = useStore(store, (state) => state.draft);
  const fixes = useMemo(() => fixesFor(draft, code), [draft, code]);

  function choose() {
    store.getState().chooseProblem(chosen ? undefined : code);
    if (cells.length > 0) reveal(store, cells[0]);
  }
  function apply(fix: Fix) {
    store.getState().abandon();
    const current = store.getState().validation.problems.find((found) => found.code === code);
    if (current) store.getState().edit((before) => fix.apply(before, current));
    if (store.getState().draft === draft)
      store.getState().remark('There is no room for that yet. Open up some floor first.');
    focusSurface();
  }

  return (
    <li className="problem" data-chosen={chosen}>
      <p className={`finding ${severity === 'error' ? 'bad' : 'unsure'}`} onClick={choose}>
        {severity === 'error' ? <CircleX aria-label="Error" /> : <Info aria-label="Notice" />}
        <span>{describeProblem(messages(), problem)}</span>
      </p>
      <div className="row wrap">
        {cells.length > 0 && (
          <button className="small" aria-pressed={chosen} onClick={choose}>
            Show
          </button>
        )}
        {fixes.map((fix) => (
          <button key={fix.label} className="small" onClick={() => apply(fix)}>
            {fix.label}
          </button>
        ))}
      </div>
    </li>
  );
}

export function ProblemList({ store }: { store: EditorStore }) {
  // Re-rendered when the wording changes, not on every cell of a stroke.
  useStore(store, ({ validation }) =>
    validation.problems.map((problem) => describeProblem(messages(), problem)).join(),
  );
  const { problems } = store.getState().validation;
  if (problems.length === 0) return null;
  return (
    <ul className="plain" aria-label="Problems">
      {problems.map((problem) => (
        <ProblemItem key={problem.code} store={store} problem={problem} />
      ))}
    </ul>
  );
}
