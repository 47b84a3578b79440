import { useStore } from 'zustand';
import { useAnalysis } from '../ui/analysis/useAnalysis';
import { InsightBars } from './panels/InsightBars';
import { Panels } from './panels/Panels';
import { SurfaceBars } from './panels/SurfaceBars';
import type { Session } from './state/session';
import { Surface } from './surface/Surface';
import { useInsights } from './surface/useInsights';

/** The surface and the panels, which share what the prover has found. */
export function Workbench({ session }: { session: Session }) {
  // Only a finished edit is analysed, so a stroke never waits for the prover.
  const analysis = useAnalysis(useStore(session.store, ({ level }) => level));
  const insights = useInsights(session, analysis);
  return (
    <>
      <div className="bench">
        <Surface session={session} insights={insights} />
        <SurfaceBars session={session} />
        <InsightBars store={session.store} insights={insights} />
      </div>
      <Panels session={session} analysis={analysis} insights={insights} />
    </>
  );
}
