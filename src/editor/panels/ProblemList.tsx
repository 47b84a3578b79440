import { useMessages } from '../../ui/language/messages';
import { CircleX, Info } from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { Problem } from '../../game/level/problem';
import { describeProblem } from '../../messages/describe';
import type { Messages } from '../../messages/types';
import { applyFix, fixesFor, type FixId } from '../edits/fixes';
import { oncePer } from '../edits/oncePer';
import type { EditorState, EditorStore } from '../state/editorStore';
import { focusSurface } from '../commands/focus';
import { useThrottledText } from './useThrottledText';

function ProblemItem({ store, problem }: { store: EditorStore; problem: Problem }) {
  const t = useMessages();
  const words = t.editor.check;
  const { code, severity, cells } = problem;
  const chosen = useStore(store, (state) => state.chosenProblem === code);
  const fixes = useStore(
    store,
    useShallow(({ draft }) => fixesFor(draft, code)),
  );

  function choose() {
    store.getState().chooseProblem(chosen ? undefined : code);
    if (cells.length > 0) store.getState().reveal(cells[0]);
  }
  function apply(fix: FixId) {
    const { draft } = store.getState();
    store.getState().abandon();
    const current = store.getState().validation.problems.find((found) => found.code === code);
    if (current) store.getState().edit((before) => applyFix(fix, before, current));
    if (store.getState().draft === draft) store.getState().remark(t.editor.remarks.noRoomForFix);
    focusSurface();
  }

  return (
    <li className="problem" data-chosen={chosen}>
      <p className={`finding ${severity === 'error' ? 'bad' : 'unsure'}`} onClick={choose}>
        {severity === 'error' ? (
          <CircleX aria-label={words.error} />
        ) : (
          <Info aria-label={words.notice} />
        )}
        <span>{describeProblem(t, problem)}</span>
      </p>
      <div className="row wrap">
        {cells.length > 0 && (
          <button className="small" aria-pressed={chosen} onClick={choose}>
            {words.show}
          </button>
        )}
        {fixes.map((fix) => (
          <button key={fix} className="small" onClick={() => apply(fix)}>
            {t.editor.fixes[fix]}
          </button>
        ))}
      </div>
    </li>
  );
}

const describerIn = oncePer((t: Messages) =>
  oncePer((problems: readonly Problem[]) =>
    problems.map((problem) => describeProblem(t, problem)).join(),
  ),
);
const describeAll = (t: Messages, { validation }: EditorState) =>
  describerIn(t)(validation.problems);

export const ProblemList = memo(function ProblemList({ store }: { store: EditorStore }) {
  const t = useMessages();
  // A problem comes and goes at once, but its count and place need not keep up with the brush.
  useStore(store, ({ validation }) => validation.problems.map(({ code }) => code).join());
  useThrottledText(store, describeAll);
  const { problems } = store.getState().validation;
  if (problems.length === 0) return null;
  return (
    <ul className="plain" aria-label={t.editor.check.problems}>
      {problems.map((problem) => (
        <ProblemItem key={problem.code} store={store} problem={problem} />
      ))}
    </ul>
  );
});
