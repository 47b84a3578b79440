import { Info } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useEarlyMessages } from '../language/earlyMessages';
import { useSettings } from '../storage/settings';
import { GadgetHints } from './GadgetHints';
import { Pad } from './Pad';
import { MenuActions, TurnActions } from './PlayActions';
import type { PlayStore } from './playState';
import type { PlayView } from './playView';
import { PracticeTools } from './PracticeTools';
import { PlayStatus, StartPrompt } from './Prompts';
import { Setback } from './Setback';
import { useExtras } from './useExtras';

interface Props {
  readonly store: PlayStore;
  readonly view: PlayView;
  /** Whether it is proved that the maze cannot be won, even from the start. */
  readonly unwinnable: boolean;
  /** Whether Escape leaves the game. */
  readonly escapes: boolean;
  /** For the ready and pause screens: what to read above the gadgets and below, and more buttons. */
  readonly about: ReactNode;
  readonly footer: ReactNode;
  readonly buttons: ReactNode;
}

/** Whether it is proved that the game can no longer be won. */
function useHopeless(store: PlayStore): boolean {
  const { watchForHopeless } = useExtras();
  const [hopeless, setHopeless] = useState(false);
  useEffect(() => watchForHopeless?.(store, setHopeless), [store, watchForHopeless]);
  return hopeless;
}

/** The words and controls that go beside the maze, or under it on a tall screen. */
export function Dock({ store, view, unwinnable, escapes, about, footer, buttons }: Props) {
  const t = useEarlyMessages();
  const { SwipeHint } = useExtras();
  const pad = useSettings((settings) => settings.pad);
  const isPlaying = useStore(store, (play) => play.status === 'playing');
  const hopeless = useHopeless(store) && isPlaying;
  const { takesTurns, run } = store.getState();
  const inPlay = view === 'play';
  const inMenu = view === 'ready' || view === 'paused';
  const [showsRules, setShowsRules] = useState(false);
  if (showsRules && !inMenu) setShowsRules(false);
  const tools = (
    <PracticeTools store={store} urged={hopeless && !unwinnable} unwinnable={unwinnable}>
      {inMenu && (
        <button
          className="quiet rules-button"
          aria-pressed={showsRules}
          onClick={() => setShowsRules(!showsRules)}
        >
          <Info /> {t.play.buttons.rules}
        </button>
      )}
    </PracticeTools>
  );
  return (
    <div className="dock" data-rules={showsRules}>
      <div className="dock-text" data-scrolls tabIndex={inMenu ? 0 : undefined}>
        {view !== 'result' && (
          <Setback
            store={store}
            unwinnable={unwinnable}
            hopeless={hopeless || (unwinnable && inMenu)}
          />
        )}
        {inPlay && <PlayStatus store={store} />}
        {inMenu && about}
        <GadgetHints store={store} level={run.start.board.level} inPlay={!inMenu} />
        {SwipeHint && <SwipeHint store={store} />}
        {inMenu && footer}
        {/* Before a first try, what there is to read comes first. */}
        {view === 'ready' && tools}
      </div>
      {view !== 'ready' && tools}
      {inMenu && (
        <MenuActions store={store} paused={view === 'paused'}>
          {buttons}
        </MenuActions>
      )}
      {view === 'ready' && <StartPrompt takesTurns={takesTurns} escapes={escapes} />}
      {inPlay && takesTurns && <TurnActions store={store} urged={hopeless} />}
      {inPlay && pad && <Pad store={store} />}
    </div>
  );
}
