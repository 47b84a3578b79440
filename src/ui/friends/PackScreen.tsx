import { useEffect, useState } from 'react';
import type { Ending } from '../../game/engine/replay';
import type { Pack } from '../../game/link/code';
import { withMessages } from '../language/earlyMessages';
import { renameScreen } from '../navigation/route';
import { onDemand } from '../shell/onDemand';
import { inView, type LinkView } from './linkViews';
import { PackPlay } from './PackPlay';

const loadSummary = () => withMessages(import('./PackSummary'));
const PackSummary = onDemand(loadSummary);

/** A pack as it came in a link. */
export interface OpenedPack {
  readonly pack: Pack;
  /** Its fingerprint, under which progress and runs are kept. */
  readonly packKey: string;
  /** Where the sender's runs lead, if it came with any. */
  readonly ends?: readonly (Ending | undefined)[];
}

interface Props extends OpenedPack {
  readonly fragment: string;
  readonly view?: LinkView;
}

/** Goes between a pack's mazes and its summary, and a reload comes back to the same one. */
export function PackScreen({ fragment, view: first, ...opened }: Props) {
  const [{ view, stage }, setShown] = useState<{ view?: LinkView; stage?: number }>({
    view: first,
  });
  // Ahead of need, since the connection may be gone by the last maze.
  useEffect(() => void loadSummary().catch(() => undefined), []);
  const isSent = opened.pack.results !== undefined;
  function show(next: LinkView, from?: number) {
    setShown({ view: next, stage: from });
    renameScreen(inView(fragment, next === 'play' && !isSent ? undefined : next));
  }
  return view === 'summary' || (isSent && view !== 'play') ? (
    <PackSummary
      {...opened}
      fragment={fragment}
      isOwn={view === 'summary'}
      onPlay={(from) => show('play', from)}
    />
  ) : (
    <PackPlay {...opened} from={stage} onSummary={() => show('summary')} />
  );
}
