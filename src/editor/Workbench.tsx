import { useLayoutEffect } from 'react';
import { InsightBars } from './panels/InsightBars';
import { Panels } from './panels/Panels';
import { SurfaceBars } from './panels/SurfaceBars';
import { followProver } from './state/findings';
import type { Session } from './state/session';
import { Surface } from './surface/Surface';
import { useInsights } from './surface/useInsights';

/** The surface and the panels, which share what the prover has found. */
export function Workbench({ session }: { session: Session }) {
  const { store } = session;
  useLayoutEffect(() => followProver(store), [store]);
  const insights = useInsights(session);
  return (
    <>
      <div className="bench">
        <Surface session={session} insights={insights} />
        <SurfaceBars session={session} />
        <InsightBars store={store} insights={insights} />
      </div>
      <Panels session={session} insights={insights} />
    </>
  );
}
