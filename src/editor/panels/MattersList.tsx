import { useStore } from 'zustand';
import { pointOf } from '../../game/geometry';
import type { Rules } from '../../game/level/rules';
import type { Route } from '../../game/prover/route';
import type { Messages } from '../../messages/types';
import { Emphasised } from '../../ui/analysis/Emphasised';
import { useMessages } from '../../ui/language/messages';
import type { EditorStore } from '../state/editorStore';
import { BADGES } from '../surface/insightMarks';
import type { Matter } from '../surface/useInsights';

function answerOf(t: Messages, { kind, skipping }: Matter, par: Route, { clock }: Rules): string {
  const words = t.editor.insights;
  const answers = kind === 'power' ? words.frightAnswers : words.answers;
  if (skipping?.answer !== 'skippable') return skipping ? answers[skipping.answer] : words.checking;
  const extra = skipping.moves.length - par.moves.length;
  const gap =
    clock === 'turns'
      ? t.game.steps(Math.abs(extra))
      : t.game.time(Math.abs(skipping.timeMs - par.timeMs));
  const beside = extra === 0 ? words.atPar : extra < 0 ? words.underPar(gap) : words.overPar(gap);
  return t.game.sentences([answers.skippable, beside]);
}

interface Props {
  readonly store: EditorStore;
  readonly matters: readonly Matter[];
  readonly par: Route;
}

export function MattersList({ store, matters, par }: Props) {
  const t = useMessages();
  const words = t.editor.insights;
  const draft = useStore(store, (state) => state.draft);
  const skipped = useStore(store, (state) => state.skipped);
  return (
    <ul className="matters" aria-label={t.editor.check.matters}>
      {matters.map((matter) => {
        const [cell] = matter.cells;
        const badge = matter.skipping && BADGES[matter.skipping.answer];
        return (
          <li key={cell} className="finding">
            <i aria-hidden="true" style={{ background: badge?.colour }}>
              {badge?.text}
            </i>
            <p>
              <span id={`matter-${cell}`}>{words.parts[matter.kind](pointOf(draft, cell))}</span>{' '}
              <Emphasised text={answerOf(t, matter, par, draft.rules)} />
            </p>
            {matter.skipping?.answer === 'skippable' && (
              <button
                className="small"
                aria-pressed={cell === skipped}
                aria-describedby={`matter-${cell}`}
                onClick={() => store.getState().showRoute(cell === skipped ? undefined : cell)}
              >
                {words.show}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
