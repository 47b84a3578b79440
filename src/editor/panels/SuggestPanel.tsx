import { SquareDashed, TrendingDown, TrendingUp, WandSparkles, Wrench } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import type { Verdict } from '../../game/prover/prove';
import { isUnfinished } from '../../game/suggest/finish/background';
import { canBeMended } from '../../game/suggest/mend';
import type { Suggestion, Want } from '../../game/suggest/suggestion';
import { isCleanWin } from '../../ui/analysis/verdicts';
import { useMessages } from '../../ui/language/messages';
import type { Session } from '../state/session';
import { QuickEdits } from './QuickEdits';
import { SuggestionList } from './SuggestionList';
import type { Suggestions } from './useSuggestions';
import './suggest.css';

const ICONS = {
  beatable: Wrench,
  finished: WandSparkles,
  harder: TrendingUp,
  easier: TrendingDown,
};

interface WantProps {
  readonly want: Want;
  readonly chosen?: boolean;
  readonly onAsk: (want: Want) => void;
}

export function WantButton({ want, chosen, onAsk }: WantProps) {
  const { wants, tips } = useMessages().editor.suggest;
  const Icon = ICONS[want];
  return (
    <button
      className={want === 'beatable' && !chosen ? 'small primary' : 'small'}
      title={tips[want]}
      aria-pressed={chosen}
      onClick={() => onAsk(want)}
    >
      <Icon /> {wants[want]}
    </button>
  );
}

const losesLife = (verdict?: Verdict) => verdict?.verdict === 'beatable' && !isCleanWin(verdict);

/** A maze that is still being proved most often turns out beatable, so it is taken for one. */
function wantsFor(verdict: Verdict | undefined): Want[] {
  return verdict && !isCleanWin(verdict) ? ['beatable'] : ['harder', 'easier'];
}

interface Props {
  readonly session: Session;
  readonly verdict: Verdict | undefined;
  readonly suggestions: Suggestions;
}

/** The changes that take one click: those that the prover suggests, and then the quick edits. */
export function SuggestPanel({ session, verdict, suggestions }: Props) {
  const { store } = session;
  const words = useMessages().editor.suggest;
  const draft = useStore(store, (state) => state.draft);
  const playable = useStore(store, ({ level }) => level !== undefined);
  const walledOff = useMemo(() => !playable && canBeMended(draft), [playable, draft]);
  const selected = useStore(store, ({ selection }) => selection?.region);
  const unfinished = useMemo(
    () => isUnfinished(draft) || isUnfinished(draft, selected),
    [draft, selected],
  );
  const panel = useRef<HTMLDivElement>(null);
  const { search } = suggestions;
  const wants = [
    ...(playable ? wantsFor(verdict) : []),
    ...(walledOff ? ['beatable' as const] : []),
    ...(unfinished ? ['finished' as const] : []),
  ];

  function apply(suggestion: Suggestion) {
    const { commit, remark } = store.getState();
    // The button is about to go, so the keyboard and the eye go back to the top.
    panel.current?.focus();
    panel.current?.scrollIntoView();
    commit({ draft: suggestion.draft, selection: selected && { region: selected } });
    remark(words.applied);
  }

  function dismiss() {
    panel.current?.focus({ preventScroll: true });
    if (search?.end) suggestions.close();
    else suggestions.stop();
  }

  return (
    <div ref={panel} className="suggest" tabIndex={-1}>
      {wants.length === 0 ? (
        <p className="hint">{words.mendFirst}</p>
      ) : (
        <div className="wants">
          {wants.map((want) => (
            <WantButton
              key={want}
              want={want}
              chosen={search?.wish.want === want}
              onAsk={suggestions.ask}
            />
          ))}
        </div>
      )}
      {losesLife(verdict) && !search && <p className="hint">{words.noLifeLost}</p>}
      {wants.length > 0 && selected && (
        <p className="finding">
          <SquareDashed /> <span>{words.withinSelection}</span>
        </p>
      )}
      {search && <SuggestionList search={search} onApply={apply} onDismiss={dismiss} />}
      <QuickEdits session={session} />
    </div>
  );
}
