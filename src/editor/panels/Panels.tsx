import { memo, useRef, type Ref } from 'react';
import { useStore } from 'zustand';
import type { Want } from '../../game/suggest/suggestion';
import { useMessages } from '../../ui/language/messages';
import { openDialog } from '../../ui/widgets/dialogs';
import type { EditorStore } from '../state/editorStore';
import { findingsOf } from '../state/findings';
import type { Session } from '../state/session';
import { PANELS, type PanelId } from '../state/workspace';
import type { Insights } from '../surface/useInsights';
import { CheckPanel } from './CheckPanel';
import { RulesPanel } from './RulesPanel';
import { SizePanel } from './SizePanel';
import { Status } from './Status';
import { SuggestPanel, WantButton } from './SuggestPanel';
import { TextPanel } from './TextPanel';
import { useOpenPanel } from './useOpenPanel';
import { useSuggestions } from './useSuggestions';

interface TabsProps {
  readonly panel: PanelId | undefined;
  readonly suggestTab: Ref<HTMLButtonElement>;
  readonly onPress: (tab: PanelId) => void;
}

const Tabs = memo(function Tabs({ panel, suggestTab, onPress }: TabsProps) {
  const words = useMessages().editor;
  return (
    <div className="tabs">
      {PANELS.map((name) => (
        <button
          key={name}
          ref={name === 'suggest' ? suggestTab : undefined}
          className="quiet"
          data-tab={name}
          aria-pressed={name === panel}
          onClick={() => onPress(name)}
        >
          {words.panels.names[name]}
        </button>
      ))}
      <button className="quiet narrow-only" onClick={() => openDialog('help')}>
        {words.bar.help}
      </button>
    </div>
  );
});

/** The panels that show nothing of the prover's, and so need not be rendered for its news. */
const FormPanel = memo(function FormPanel(props: { store: EditorStore; panel: PanelId }) {
  const { store, panel } = props;
  return (
    <>
      {panel === 'size' && <SizePanel store={store} />}
      {panel === 'rules' && <RulesPanel store={store} />}
      {panel === 'text' && <TextPanel store={store} />}
    </>
  );
});

interface Props {
  readonly session: Session;
  readonly insights: Insights;
}

export function Panels({ session, insights }: Props) {
  const { store } = session;
  const t = useMessages();
  const { panel, open, pressTab, revealCheck } = useOpenPanel(store);
  const suggestions = useSuggestions(store);
  const suggestTab = useRef<HTMLButtonElement>(null);
  const isImpossible = useStore(
    store,
    (state) => findingsOf(state).verdict?.verdict === 'impossible',
  );
  const verdict = useStore(store, (state) =>
    panel === 'suggest' ? findingsOf(state).verdict : undefined,
  );

  const coversToolbox =
    panel === 'rules' ||
    panel === 'size' ||
    (panel === 'suggest' && suggestions.search !== undefined);

  function openSuggestions(want: Want) {
    open('suggest');
    suggestions.ask(want);
    suggestTab.current?.focus();
  }

  return (
    <section
      className="panels"
      aria-label={t.editor.panels.label}
      data-panel={panel}
      data-covers-toolbox={coversToolbox}
    >
      <div>
        <Status store={store} onOpen={revealCheck} />
        {isImpossible && panel !== 'suggest' && (
          <div className="next-step">
            <WantButton want="beatable" onAsk={openSuggestions} />
          </div>
        )}
      </div>
      <div className="check">
        <CheckPanel session={session} insights={insights} />
      </div>
      <Tabs panel={panel} suggestTab={suggestTab} onPress={pressTab} />
      {panel && panel !== 'check' && (
        <div key={panel} className="panel">
          {panel === 'suggest' ? (
            <SuggestPanel session={session} verdict={verdict} suggestions={suggestions} />
          ) : (
            <FormPanel store={store} panel={panel} />
          )}
        </div>
      )}
    </section>
  );
}
