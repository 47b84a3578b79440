import { Flame, Footprints, Route, Video } from 'lucide-react';
import { useStore } from 'zustand';
import { DifficultyLine } from '../../ui/analysis/Findings';
import type { AnalysisState } from '../../ui/analysis/useAnalysis';
import { play } from '../state/playing';
import type { Session } from '../state/session';
import type { Layers } from '../surface/useInsights';
import { ProblemList } from './ProblemList';

interface Props {
  readonly session: Session;
  readonly analysis: AnalysisState;
  readonly layers: Layers;
  readonly hasTrail: boolean;
  readonly onToggle: (layer: keyof Layers) => void;
}

export function CheckPanel({ session, analysis, layers, hasTrail, onToggle }: Props) {
  const playable = useStore(session.store, ({ validation }) => validation.level !== undefined);
  const drawing = useStore(session.store, ({ shown, draft }) => shown.cells !== draft.cells);
  const { verdict, difficulty, end } = analysis;
  const hasRoute = verdict?.verdict === 'beatable';
  const toggle = (layer: keyof Layers) => ({
    className: 'small',
    'aria-pressed': layers[layer],
    onClick: () => onToggle(layer),
  });
  return (
    <div className="stack">
      {playable && verdict?.verdict !== 'impossible' && end !== 'failed' && (
        <>
          <DifficultyLine difficulty={drawing ? undefined : difficulty} />
          <div className="row wrap">
            <button {...toggle('route')} title="Draw the proved route">
              <Route /> Route
            </button>
            <button {...toggle('deaths')} title="Show where the bots are caught">
              <Flame /> Heat map
            </button>
            <button
              className="small"
              disabled={!hasRoute}
              title="Watch the proved route"
              onClick={() => play(session, 'route')}
            >
              <Video /> Watch
            </button>
            {hasTrail && (
              <button
                {...toggle('trail')}
                title="Show your last run; a ring marks where each life ended"
              >
                <Footprints /> Last run
              </button>
            )}
          </div>
        </>
      )}
      <ProblemList store={session.store} />
    </div>
  );
}
