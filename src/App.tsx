import { useEffect, useMemo } from 'react';
import { playMoves } from './game/engine/replay';
import { startGame } from './game/engine/state';
import { fingerprint } from './game/level/fingerprint';
import { validate } from './game/level/levelMap';
import { readFragment } from './game/link/link';
import { DailyScreen } from './ui/campaign/DailyScreen';
import { PackScreen } from './ui/campaign/PackScreen';
import { PlayScreen } from './ui/play/PlayScreen';
import { Boundary } from './ui/shell/Boundary';
import { isEmbedded, useRoute } from './ui/shell/navigation';
import { Notice } from './ui/shell/Notice';
import { onDemand } from './ui/shell/onDemand';
import { useDialog } from './ui/widgets/dialogs';
import { MessageArea } from './ui/widgets/MessageArea';
import { toast } from './ui/widgets/messages';

const HomeScreen = onDemand(() => import('./ui/campaign/HomeScreen'));
const EditorScreen = onDemand(() => import('./editor/EditorScreen'));
const LibraryScreen = onDemand(() => import('./ui/library/LibraryScreen'));
const OwnMazeScreen = onDemand(() => import('./ui/library/OwnMazeScreen'));

function LinkScreen({ fragment }: { fragment: string }) {
  const opened = useMemo(() => readFragment(fragment), [fragment]);
  const validation = useMemo(
    () => (opened.ok && opened.shared.kind !== 'pack' ? validate(opened.shared.draft) : undefined),
    [opened],
  );
  useEffect(() => {
    if (opened.ok) for (const { message } of opened.notices) toast(message);
  }, [opened]);

  const refuse = (message?: string) => (
    <Notice title="This link does not open">
      <p role="alert">{message}</p>
    </Notice>
  );
  if (!opened.ok) return refuse(opened.problem.message);
  const { shared } = opened;
  if (shared.kind === 'pack') {
    return (
      <PackScreen
        progressKey={fingerprint(...shared.drafts)}
        name={shared.name || 'Pack'}
        drafts={shared.drafts}
        shares={shared}
      />
    );
  }
  if (validation?.level)
    return (
      <PlayScreen
        level={validation.level}
        challenge={
          shared.kind === 'run'
            ? { moves: shared.moves, end: playMoves(startGame(validation.level), shared.moves) }
            : undefined
        }
      />
    );
  return isEmbedded ? (
    refuse(validation?.problems[0].message)
  ) : (
    <EditorScreen unsaved={shared.draft} />
  );
}

function Screen({ fragment }: { fragment: string }) {
  if (/^#(m|text)=/.test(fragment)) return <LinkScreen fragment={fragment} />;
  const [screen, id, detail] = isEmbedded ? [] : fragment.split('/');
  if (screen === '#edit' && id) return <EditorScreen id={id} />;
  if (screen === '#play' && id) return <OwnMazeScreen id={id} from={detail} />;
  if (screen === '#library') return <LibraryScreen />;
  return screen === '#daily' ? <DailyScreen /> : <HomeScreen />;
}

export function App() {
  const { fragment, visit } = useRoute();
  const { dialog, count } = useDialog();
  return (
    <>
      <Boundary key={visit}>
        <Screen fragment={fragment} />
      </Boundary>
      <Boundary key={`dialog ${count} ${!dialog}`} inDialog>
        {dialog}
      </Boundary>
      <MessageArea />
    </>
  );
}
