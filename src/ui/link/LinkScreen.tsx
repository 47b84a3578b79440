import { useCallback, useEffect, useMemo, type ComponentType } from 'react';
import type { Draft } from '../../game/level/draft';
import { fingerprint } from '../../game/level/fingerprint';
import { validate } from '../../game/level/levelMap';
import type { Result } from '../../game/level/problem';
import type { Work } from '../../game/work';
import { useWork } from '../analysis/useWork';
import { viewOf, type LinkView } from '../friends/linkViews';
import { PackScreen } from '../friends/PackScreen';
import { useEarlyMessages, withMessages } from '../language/earlyMessages';
import { isEmbedded } from '../navigation/addresses';
import type { Rival } from '../play/challenge';
import { BareNotice } from '../shell/BareNotice';
import { onDemand } from '../shell/onDemand';
import { LinkedMaze } from './LinkedMaze';
import type { LinkReader, OpenedLink } from './quickReader';

const WatchRun = onDemand(() => import('../friends/WatchRun'));
const Refusal = onDemand(() => import('./Refusal'));

function* opening(
  read: LinkReader,
  arrived: string,
): Work<Result<OpenedLink & { packKey: string }>> {
  const opened = yield* read(arrived);
  if (!opened.ok) return opened;
  // Here and not while rendering, which a large pack would hold up.
  const packKey = opened.shared.kind === 'pack' ? fingerprint(...opened.shared.drafts) : '';
  yield 0;
  return { ...opened, packKey };
}

interface Props {
  readonly fragment: string;
  readonly read: LinkReader;
  /** Shows a maze that cannot be played. */
  readonly Unplayable: ComponentType<{ draft: Draft }>;
}

/** Opens any fragment that is not one of the site's own pages. */
export function LinkScreen({ fragment, read, Unplayable }: Props) {
  const t = useEarlyMessages();
  const open = useCallback((arrived: string) => opening(read, arrived), [read]);
  const { result: opened, progress } = useWork(open, fragment);
  const view = viewOf(fragment);
  useEffect(() => {
    if (!opened?.ok || view === 'watch') return;
    // Nobody asked for this, and `App` says so when the site does not load.
    withMessages(import('./noteOpened')).then(
      ({ noteOpened }) => noteOpened(opened),
      () => undefined,
    );
  }, [opened, view]);

  if (!opened) {
    return progress === undefined ? null : (
      <BareNotice title={t.shell.openingLink}>
        <progress value={progress} aria-label={t.shell.openingLink} />
      </BareNotice>
    );
  }
  if (!opened.ok) return <Refusal problem={opened.problem} />;
  const { shared, end, ends, packKey } = opened;
  const place = { fragment: opened.fragment, view };
  if (shared.kind === 'pack')
    return <PackScreen pack={shared} packKey={packKey} ends={ends} {...place} />;
  const challenge =
    shared.kind === 'run' && end ? { moves: shared.moves, name: shared.name, end } : undefined;
  return (
    <MazeScreen draft={shared.draft} challenge={challenge} Unplayable={Unplayable} {...place} />
  );
}

interface MazeProps {
  readonly draft: Draft;
  readonly challenge?: Rival;
  readonly fragment: string;
  readonly view?: LinkView;
  readonly Unplayable: Props['Unplayable'];
}

function MazeScreen({ draft, challenge, fragment, view, Unplayable }: MazeProps) {
  const { level, problems } = useMemo(() => validate(draft), [draft]);
  if (!level) return isEmbedded ? <Refusal problem={problems[0]} /> : <Unplayable draft={draft} />;
  if (challenge && view === 'watch')
    return <WatchRun level={level} rival={challenge} fragment={fragment} />;
  return <LinkedMaze level={level} challenge={challenge} />;
}
