import { Pause, Play, X } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { useStore } from 'zustand';
import { pointOf } from '../../game/geometry';
import type { Recording } from '../../game/run/recording';
import type { Messages } from '../../messages/types';
import { useMessages } from '../../ui/language/messages';
import { IconButton } from '../../ui/widgets/IconButton';
import type { EditorStore } from '../state/editorStore';
import { routeColour } from '../surface/routeMarks';
import type { Insights, Matter } from '../surface/useInsights';
import { gradientOf } from './gradient';

/** Slow enough to follow a puzzle by. A chase goes at its own pace. */
const TURN_MS = 280;

function captionOf(t: Messages, route: Recording, skipped: Matter | undefined): string {
  const words = t.editor.insights;
  const { board, cell, pelletsLeft } = route.stateAt(route.cells.length - 1);
  if (route.ending !== 'won')
    return t.game.sentences([
      words.attempt[route.ending](pointOf(board.level, cell)),
      words.left(pelletsLeft),
    ]);
  if (skipped) return words.without[skipped.kind](pointOf(board.level, skipped.cells[0]));
  return route.catches.length > 0 ? words.costlyRoute : words.route;
}

/** Steps through the route on show. It is the legend of the route's colours too. */
export function RouteBar({ store, insights }: { store: EditorStore; insights: Insights }) {
  const t = useMessages();
  const words = t.editor.insights;
  const { route, skipped } = insights;
  const { step = 0, isPlaying = false } = useStore(store, (state) => state.playback) ?? {};
  const steps = route ? route.cells.length - 1 : 0;
  const caption = useMemo(() => route && captionOf(t, route, skipped), [t, route, skipped]);

  function goTo(to: number, plays: boolean) {
    if (!route) return;
    const { draft, setPlayback, reveal } = store.getState();
    const playback = { moves: route.moves, step: to, isPlaying: plays && to < steps };
    setPlayback(to > 0 || playback.isPlaying ? playback : undefined);
    reveal(pointOf(draft, route.cells[to]));
  }
  const advance = useEffectEvent(() => {
    const { playback } = store.getState();
    if (playback?.isPlaying) goTo(Math.min(playback.step + 1, steps), true);
  });
  useEffect(() => {
    if (!isPlaying) return undefined;
    const { clock, playerStepMs } = store.getState().draft.rules;
    const timer = setInterval(() => advance(), clock === 'turns' ? TURN_MS : playerStepMs);
    return () => clearInterval(timer);
  }, [store, isPlaying]);
  const toggle = () => (isPlaying ? goTo(step, false) : goTo(step < steps ? step : 0, true));

  return (
    <div className="route-bar" role="group" aria-label={words.bar}>
      <p className="hint">{caption ?? words.noRoute}</p>
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? words.pause : words.play}
        disabled={steps === 0}
        onClick={toggle}
      />
      <input
        type="range"
        style={{ backgroundImage: gradientOf(routeColour) }}
        aria-label={words.step}
        aria-valuetext={words.stepOf(step, steps)}
        disabled={steps === 0}
        max={steps}
        value={step}
        onChange={({ currentTarget }) => goTo(currentTarget.valueAsNumber, false)}
        onKeyDown={({ key }) => key === ' ' && toggle()}
      />
      <span aria-hidden="true" style={{ minWidth: `${2 * String(steps).length + 2}ch` }}>
        {step} / {steps}
      </span>
      <IconButton
        icon={X}
        label={words.hide}
        onClick={() => store.getState().toggleLayer('route')}
      />
    </div>
  );
}
