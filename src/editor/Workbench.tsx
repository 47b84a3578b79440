import { memo, useState } from 'react';
import { useStore } from 'zustand';
import { useAnalysis } from '../ui/analysis/useAnalysis';
import { usePageTitle } from '../ui/shell/usePageTitle';
import { CheckPanel } from './panels/CheckPanel';
import { JobsPanel } from './panels/JobsPanel';
import { RulesPanel } from './panels/RulesPanel';
import { SizePanel } from './panels/SizePanel';
import { Status } from './panels/Status';
import { SurfaceBars } from './panels/SurfaceBars';
import { TextPanel } from './panels/TextPanel';
import { Surface } from './surface/Surface';
import { useInsights, useTrail, type Layers } from './surface/useInsights';
import type { Session } from './state/session';

/** Check is always on show where there is room; on a phone it is one more panel. */
const PANELS = ['Check', 'Jobs', 'Size', 'Rules', 'Text'] as const;
type Panel = (typeof PANELS)[number];

const isPhone = () => matchMedia('(width < 760px), (height < 480px)').matches;
let lastPanel: Panel = 'Text';

/** The surface and the panels, which share what the prover has found. */
export function Workbench({ session }: { session: Session }) {
  const { store } = session;
  const draft = useStore(store, (state) => state.draft);
  // Only a finished edit is analysed, so a stroke never waits for the prover.
  const level = useStore(store, (state) => state.level);
  const analysis = useAnalysis(level);
  const [layers, setLayers] = useState<Layers>({ route: false, deaths: false, trail: true });
  const trail = useTrail(session.id, draft);
  const insights = useInsights(level, analysis, trail, layers);
  const [panel, setPanel] = useState<Panel | undefined>(
    isPhone() ? (level ? undefined : 'Check') : lastPanel,
  );
  usePageTitle(`Editing ${draft.name || 'a maze'}`);

  function choose(chosen: Panel) {
    if (chosen !== 'Check') lastPanel = chosen;
    setPanel(chosen === panel && isPhone() ? undefined : chosen);
  }

  return (
    <>
      <div className="bench">
        <Surface session={session} insights={insights} />
        <SurfaceBars session={session} />
      </div>
      <section className="panels" aria-label="Panels" data-panel={panel}>
        <Status store={store} analysis={analysis} />
        <div className="check">
          <CheckPanel
            session={session}
            analysis={analysis}
            layers={layers}
            hasTrail={trail !== undefined}
            onToggle={(layer) => setLayers({ ...layers, [layer]: !layers[layer] })}
          />
        </div>
        <div className="tabs">
          {PANELS.map((name) => (
            <button
              key={name}
              className="quiet"
              data-tab={name}
              aria-pressed={name === panel}
              onClick={() => choose(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <PanelBody session={session} panel={panel} />
      </section>
    </>
  );
}

const PanelBody = memo(function PanelBody({
  session,
  panel,
}: {
  session: Session;
  panel: Panel | undefined;
}) {
  const { store } = session;
  if (!panel || panel === 'Check') return null;
  return (
    <div className="panel">
      {panel === 'Jobs' && <JobsPanel session={session} />}
      {panel === 'Size' && <SizePanel store={store} />}
      {panel === 'Rules' && <RulesPanel store={store} />}
      {panel === 'Text' && <TextPanel store={store} />}
    </div>
  );
});
