import { useMessages } from '../ui/language/messages';
import { memo, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { Want } from '../game/suggest/suggestion';
import { useAnalysis } from '../ui/analysis/useAnalysis';
import { usePageTitle } from '../ui/shell/usePageTitle';
import { openDialog } from '../ui/widgets/dialogs';
import { CheckPanel } from './panels/CheckPanel';
import { InsightBars } from './panels/InsightBars';
import { RulesPanel } from './panels/RulesPanel';
import { SizePanel } from './panels/SizePanel';
import { Status } from './panels/Status';
import { SuggestPanel, WantButton } from './panels/SuggestPanel';
import { SurfaceBars } from './panels/SurfaceBars';
import { TextPanel } from './panels/TextPanel';
import { useSuggestions } from './panels/useSuggestions';
import { Surface } from './surface/Surface';
import { useInsights } from './surface/useInsights';
import type { EditorStore } from './state/editorStore';
import type { Session } from './state/session';
import { PANELS, workspace, type PanelId } from './state/workspace';

const isPhone = () => matchMedia('(width < 760px), (height < 480px)').matches;

/** The surface and the panels, which share what the prover has found. */
export function Workbench({ session }: { session: Session }) {
  const { store } = session;
  const t = useMessages();
  const draft = useStore(store, (state) => state.draft);
  // Only a finished edit is analysed, so a stroke never waits for the prover.
  const level = useStore(store, (state) => state.level);
  const analysis = useAnalysis(level);
  const insights = useInsights(session, analysis);
  const suggestions = useSuggestions(store);
  const [panel, setPanel] = useState<PanelId | undefined>(
    isPhone() ? (level ? undefined : 'check') : workspace().panel,
  );
  const suggestTab = useRef<HTMLButtonElement>(null);
  usePageTitle(t.editor.pageTitle(draft.name));

  const openCheck = () => isPhone() && setPanel('check');
  // On a phone these panels take the route bar's room, and no preview may run without its controls.
  useEffect(() => {
    if (panel && panel !== 'check' && isPhone()) store.getState().setPlayback(undefined);
  }, [store, panel]);
  // Play and Share point at a problem by choosing it, and on a phone the list may be out of sight.
  useEffect(
    () =>
      store.subscribe(({ chosenProblem }, before) => {
        if (chosenProblem && chosenProblem !== before.chosenProblem && isPhone()) setPanel('check');
      }),
    [store],
  );

  function choose(chosen: PanelId) {
    if (isPhone()) store.getState().chooseProblem(undefined);
    if (chosen !== 'check') workspace().rememberPanel(chosen);
    setPanel(chosen === panel && isPhone() ? undefined : chosen);
  }

  function openSuggestions(want: Want) {
    setPanel('suggest');
    suggestions.ask(want);
    suggestTab.current?.focus();
  }

  return (
    <>
      <div className="bench">
        <Surface session={session} insights={insights} />
        <SurfaceBars session={session} />
        <InsightBars store={store} insights={insights} />
      </div>
      <section className="panels" aria-label={t.editor.panels.label} data-panel={panel}>
        <div>
          <Status store={store} analysis={analysis} onOpen={openCheck} />
          {analysis.verdict?.verdict === 'impossible' && panel !== 'suggest' && (
            <div className="next-step">
              <WantButton want="beatable" onAsk={openSuggestions} />
            </div>
          )}
        </div>
        <div className="check">
          <CheckPanel session={session} analysis={analysis} insights={insights} />
        </div>
        <div className="tabs">
          {PANELS.map((name) => (
            <button
              key={name}
              ref={name === 'suggest' ? suggestTab : undefined}
              className="quiet"
              data-tab={name}
              aria-pressed={name === panel}
              onClick={() => choose(name)}
            >
              {t.editor.panels.names[name]}
            </button>
          ))}
          <button className="quiet narrow-only" onClick={() => openDialog('help')}>
            {t.editor.bar.help}
          </button>
        </div>
        {panel === 'suggest' ? (
          <div className="panel">
            <SuggestPanel session={session} verdict={analysis.verdict} suggestions={suggestions} />
          </div>
        ) : (
          <PanelBody store={store} panel={panel} />
        )}
      </section>
    </>
  );
}

const PanelBody = memo(function PanelBody({
  store,
  panel,
}: {
  store: EditorStore;
  panel: PanelId | undefined;
}) {
  if (!panel || panel === 'check') return null;
  return (
    <div key={panel} className="panel">
      {panel === 'size' && <SizePanel store={store} />}
      {panel === 'rules' && <RulesPanel store={store} />}
      {panel === 'text' && <TextPanel store={store} />}
    </div>
  );
});
