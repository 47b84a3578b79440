import { memo } from 'react';
import { useStore } from 'zustand';
import { useMessages } from '../../ui/language/messages';
import type { EditorStore } from '../state/editorStore';
import { heatColour, mostDeaths } from '../surface/insightMarks';
import type { Insights } from '../surface/useInsights';
import { gradientOf } from './gradient';
import { RouteBar } from './RouteBar';
import './insights.css';

function HeatLegend({ deaths }: Pick<Insights, 'deaths'>) {
  const t = useMessages();
  const words = t.editor.insights;
  const most = deaths && mostDeaths(deaths);
  return (
    <p className="hint heat-legend">
      {most ? (
        <>
          {words.timesCaught} <b>{t.game.number(1)}</b>
          <i
            style={{
              background: gradientOf((share) => heatColour((1 + share * (most - 1)) / most)),
            }}
          />
          {most > 1 && <b>{t.game.number(most)}</b>}
        </>
      ) : most === 0 ? (
        words.neverCaught
      ) : (
        words.noHeatYet
      )}
    </p>
  );
}

/** A bar stays for as long as its layer is on, so that the maze holds still under the brush. */
export const InsightBars = memo(function InsightBars({
  store,
  insights,
}: {
  store: EditorStore;
  insights: Insights;
}) {
  const layers = useStore(store, (state) => state.layers);
  const hasBots = useStore(store, ({ draft }) => draft.rules.clock === 'live');
  return (
    <>
      {layers.deaths && hasBots && <HeatLegend deaths={insights.deaths} />}
      {layers.route && <RouteBar store={store} insights={insights} />}
    </>
  );
});
