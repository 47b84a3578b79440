import { Flame, Footprints, KeyRound, Route, Video } from 'lucide-react';
import { useMemo, type MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { partsOf } from '../../game/matters/matters';
import { DifficultyLine } from '../../ui/analysis/DifficultyLine';
import type { AnalysisState } from '../../ui/analysis/useAnalysis';
import { isCleanWin, movesOf } from '../../ui/analysis/verdicts';
import { useMessages } from '../../ui/language/messages';
import type { Layer } from '../state/insightSlice';
import type { Session } from '../state/session';
import type { Insights } from '../surface/useInsights';
import { MattersList } from './MattersList';
import { ProblemList } from './ProblemList';

interface Props {
  readonly session: Session;
  readonly analysis: AnalysisState;
  readonly insights: Insights;
}

export function CheckPanel({ session: { store }, analysis, insights }: Props) {
  const words = useMessages().editor.check;
  const layers = useStore(store, (state) => state.layers);
  const level = useStore(store, (state) => state.level);
  const playable = useStore(store, ({ validation }) => validation.level !== undefined);
  const hasParts = useMemo(() => level !== undefined && partsOf(level).length > 0, [level]);
  const { verdict, difficulty, end } = analysis;
  const isImpossible = verdict?.verdict === 'impossible';
  // No bots play a game by turns, or one that cannot be won.
  const hasBots = level?.rules.clock === 'live' && !isImpossible;
  const par = verdict?.verdict === 'beatable' ? verdict : undefined;
  const isAttempt = verdict !== undefined && !par;
  const moves = movesOf(verdict);
  const toggle = (layer: Layer) => ({
    className: 'small',
    'aria-pressed': layers[layer],
    onClick: () => store.getState().toggleLayer(layer),
  });
  /** The list opens below its button, which may be the last thing in view. */
  function toggleMatters({ currentTarget }: MouseEvent) {
    flushSync(() => store.getState().toggleLayer('matters'));
    currentTarget.scrollIntoView();
  }
  function watch() {
    store.getState().showRoute();
    if (moves) store.getState().setPlayback({ moves, step: 0, isPlaying: true });
  }
  return (
    <div className="stack">
      {playable && end !== 'failed' && (
        <>
          {(hasBots || difficulty) && <DifficultyLine difficulty={difficulty} />}
          <div className="row wrap">
            <button {...toggle('route')} title={isAttempt ? words.attemptTip : words.routeTip}>
              <Route /> {isAttempt ? words.attempt : words.route}
            </button>
            <button className="small" disabled={!moves} title={words.watchTip} onClick={watch}>
              <Video /> {words.watch}
            </button>
            {(hasBots || (layers.deaths && level?.rules.clock === 'live')) && (
              <button {...toggle('deaths')} title={words.deathsTip}>
                <Flame /> {words.deaths}
              </button>
            )}
            {hasParts && (!verdict || isCleanWin(verdict)) && (
              <button {...toggle('matters')} title={words.mattersTip} onClick={toggleMatters}>
                <KeyRound /> {words.matters}
              </button>
            )}
            {insights.trail && (
              <button {...toggle('trail')} title={words.trailTip}>
                <Footprints /> {words.trail}
              </button>
            )}
          </div>
          {par && hasParts && insights.matters && (
            <MattersList store={store} matters={insights.matters} par={par} />
          )}
        </>
      )}
      <ProblemList store={store} />
    </div>
  );
}
