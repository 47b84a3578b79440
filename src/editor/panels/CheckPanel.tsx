import { Flame, Footprints, KeyRound, Route, Video } from 'lucide-react';
import { memo, type MouseEvent } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { LevelMap } from '../../game/level/levelMap';
import { partsOf } from '../../game/matters/matters';
import { DifficultyLine } from '../../ui/analysis/DifficultyLine';
import { isCleanWin, movesOf } from '../../ui/analysis/verdicts';
import { useMessages } from '../../ui/language/messages';
import { oncePer } from '../edits/oncePer';
import { shownFindings } from '../state/findings';
import type { Layer } from '../state/insightSlice';
import type { EditorState, EditorStore } from '../state/editorStore';
import type { Session } from '../state/session';
import type { Insights } from '../surface/useInsights';
import { MattersList } from './MattersList';
import { ProblemList } from './ProblemList';

const ICONS = { route: Route, attempt: Route, deaths: Flame, matters: KeyRound, trail: Footprints };

/** A list opens below its button and grows with each answer. This follows it until the next input. */
function keepAtTop(button: Element): void {
  const growth = new ResizeObserver(() => button.scrollIntoView());
  growth.observe(button.closest('.stack') ?? button);
  const input = new AbortController();
  function stop() {
    growth.disconnect();
    input.abort();
  }
  for (const type of ['pointerdown', 'wheel', 'keydown'])
    addEventListener(type, stop, { capture: true, signal: input.signal });
}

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
    store.getState().toggleLayer(layer);
    if (layer === 'matters' && !isOn) keepAtTop(currentTarget);
  }
  return (
    <button className="small" aria-pressed={isOn} title={words[`${name}Tip`]} onClick={toggle}>
      <Icon /> {words[name]}
    </button>
  );
});

const shownMoves = (state: EditorState) => movesOf(shownFindings(state).verdict);

const WatchButton = memo(function WatchButton({ store }: { store: EditorStore }) {
  const hasRoute = useStore(store, (state) => Boolean(shownMoves(state)));
  const words = useMessages().editor.check;
  function watch() {
    const moves = shownMoves(store.getState());
    store.getState().showRoute();
    if (moves) store.getState().setPlayback({ moves, step: 0, isPlaying: true });
  }
  return (
    <button className="small" disabled={!hasRoute} title={words.watchTip} onClick={watch}>
      <Video /> {words.watch}
    </button>
  );
});

const hasParts = oncePer((level: LevelMap) => partsOf(level).length > 0);

/** What the panel offers. Most edits, and most of the prover's news, change none of it. */
function offersOf(state: EditorState) {
  const { level, layers, validation } = state;
  const { verdict, difficulty, end } = shownFindings(state);
  const isLive = level?.rules.clock === 'live';
  // No bots play a game by turns, or one that cannot be won.
  const hasBots = isLive && verdict?.verdict !== 'impossible';
  const par = verdict?.verdict === 'beatable' ? verdict : undefined;
  return {
    isShown: validation.level !== undefined && end !== 'failed',
    hasBots,
    difficulty,
    route: verdict && !par ? ('attempt' as const) : ('route' as const),
    hasHeatMap: hasBots || (layers.deaths && isLive),
    hasMatters: level !== undefined && hasParts(level) && (!verdict || isCleanWin(verdict)),
    par: layers.matters ? par : undefined,
  };
}

export function CheckPanel({
  session: { store },
  insights,
}: {
  session: Session;
  insights: Insights;
}) {
  const { isShown, hasBots, difficulty, route, hasHeatMap, hasMatters, par } = useStore(
    store,
    useShallow(offersOf),
  );
  return (
    <div className="stack">
      {isShown && (
        <>
          {(hasBots || difficulty) && <DifficultyLine difficulty={difficulty} />}
          <div className="row wrap">
            <LayerButton store={store} name={route} />
            <WatchButton store={store} />
            {hasHeatMap && <LayerButton store={store} name="deaths" />}
            {hasMatters && <LayerButton store={store} name="matters" />}
            {insights.trail && <LayerButton store={store} name="trail" />}
          </div>
          {par && hasMatters && insights.matters && (
            <MattersList store={store} matters={insights.matters} par={par} />
          )}
        </>
      )}
      <ProblemList store={store} />
    </div>
  );
}
