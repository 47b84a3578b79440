import { Flame, Footprints, KeyRound, Route, Video } from 'lucide-react';
import { memo, useMemo, type MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { partsOf } from '../../game/matters/matters';
import { DifficultyLine } from '../../ui/analysis/DifficultyLine';
import type { AnalysisState } from '../../ui/analysis/useAnalysis';
import { isCleanWin, movesOf } from '../../ui/analysis/verdicts';
import { useMessages } from '../../ui/language/messages';
import type { Layer } from '../state/insightSlice';
import type { EditorStore } from '../state/editorStore';
import type { Session } from '../state/session';
import type { Insights } from '../surface/useInsights';
import { MattersList } from './MattersList';
import { ProblemList } from './ProblemList';

const ICONS = { route: Route, attempt: Route, deaths: Flame, matters: KeyRound, trail: Footprints };

const LayerButton = memo(function LayerButton({
  store,
  name,
}: {
  store: EditorStore;
  name: keyof typeof ICONS;
}) {
  const words = useMessages().editor.check;
  const layer: Layer = name === 'attempt' ? 'route' : name;
  const isOn = useStore(store, ({ layers }) => layers[layer]);
  const Icon = ICONS[name];
  function toggle({ currentTarget }: MouseEvent) {
    flushSync(() => store.getState().toggleLayer(layer));
    // The list opens below its button, which may be the last thing in view.
    if (layer === 'matters') currentTarget.scrollIntoView();
  }
  return (
    <button className="small" aria-pressed={isOn} title={words[`${name}Tip`]} onClick={toggle}>
      <Icon /> {words[name]}
    </button>
  );
});

const WatchButton = memo(function WatchButton(props: { store: EditorStore; moves?: string }) {
  const { store, moves } = props;
  const words = useMessages().editor.check;
  function watch() {
    store.getState().showRoute();
    if (moves) store.getState().setPlayback({ moves, step: 0, isPlaying: true });
  }
  return (
    <button className="small" disabled={!moves} title={words.watchTip} onClick={watch}>
      <Video /> {words.watch}
    </button>
  );
});

interface Props {
  readonly session: Session;
  readonly analysis: AnalysisState;
  readonly insights: Insights;
}

/** Rendered for every edit and all the prover's news, so each part is rendered only for its own. */
export function CheckPanel({ session: { store }, analysis, insights }: Props) {
  const showsDeaths = useStore(store, ({ layers }) => layers.deaths);
  const level = useStore(store, (state) => state.level);
  const playable = useStore(store, ({ validation }) => validation.level !== undefined);
  const hasParts = useMemo(() => level !== undefined && partsOf(level).length > 0, [level]);
  const { verdict, difficulty, end } = analysis;
  const isLive = level?.rules.clock === 'live';
  // No bots play a game by turns, or one that cannot be won.
  const hasBots = isLive && verdict?.verdict !== 'impossible';
  const par = verdict?.verdict === 'beatable' ? verdict : undefined;
  return (
    <div className="stack">
      {playable && end !== 'failed' && (
        <>
          {(hasBots || difficulty) && <DifficultyLine difficulty={difficulty} />}
          <div className="row wrap">
            <LayerButton store={store} name={verdict && !par ? 'attempt' : 'route'} />
            <WatchButton store={store} moves={movesOf(verdict)} />
            {(hasBots || (showsDeaths && isLive)) && <LayerButton store={store} name="deaths" />}
            {hasParts && (!verdict || isCleanWin(verdict)) && (
              <LayerButton store={store} name="matters" />
            )}
            {insights.trail && <LayerButton store={store} name="trail" />}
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
