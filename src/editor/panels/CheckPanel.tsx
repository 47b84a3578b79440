import { useMessages } from '../../ui/language/messages';
import { Flame, Footprints, Route, Video } from 'lucide-react';
import { useStore } from 'zustand';
import { DifficultyLine } from '../../ui/analysis/DifficultyLine';
import type { AnalysisState } from '../../ui/analysis/useAnalysis';
import { play } from '../commands/playing';
import type { Session } from '../state/session';
import type { Layer } from '../state/insightSlice';
import type { Insights } from '../surface/marks';
import { ProblemList } from './ProblemList';

interface Props {
  readonly session: Session;
  readonly analysis: AnalysisState;
  readonly insights: Insights;
}

export function CheckPanel({ session, analysis, insights }: Props) {
  const layers = useStore(session.store, (state) => state.layers);
  const words = useMessages().editor.check;
  const playable = useStore(session.store, ({ validation }) => validation.level !== undefined);
  const drawing = useStore(session.store, ({ shown, draft }) => shown.cells !== draft.cells);
  // No bots play a game by turns.
  const hasBots = useStore(session.store, ({ draft }) => draft.rules.clock === 'live');
  const { verdict, difficulty, end } = analysis;
  const hasRoute = verdict?.verdict === 'beatable';
  const toggle = (layer: Layer) => ({
    className: 'small',
    'aria-pressed': layers[layer],
    onClick: () => session.store.getState().toggleLayer(layer),
  });
  return (
    <div className="stack">
      {playable && verdict?.verdict !== 'impossible' && end !== 'failed' && (
        <>
          {hasBots && <DifficultyLine difficulty={drawing ? undefined : difficulty} />}
          <div className="row wrap">
            <button {...toggle('route')} title={words.routeTip}>
              <Route /> {words.route}
            </button>
            {hasBots && (
              <button {...toggle('deaths')} title={words.deathsTip}>
                <Flame /> {words.deaths}
              </button>
            )}
            <button
              className="small"
              disabled={!hasRoute}
              title={words.watchTip}
              onClick={() => play(session, 'route')}
            >
              <Video /> {words.watch}
            </button>
            {insights.trail && (
              <button {...toggle('trail')} title={words.trailTip}>
                <Footprints /> {words.trail}
              </button>
            )}
          </div>
        </>
      )}
      <ProblemList store={session.store} />
    </div>
  );
}
