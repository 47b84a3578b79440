import { useState } from 'react';
import type { LevelMap } from '../../game/level/levelMap';
import { isolated } from '../../messages/isolated';
import { useEarlyMessages } from '../language/earlyMessages';
import { isEmbedded } from '../navigation/addresses';
import { canSendRuns } from '../navigation/savedPage';
import type { Rival } from '../play/challenge';
import { PlayScreen } from '../play/PlayScreen';
import type { PlayState } from '../play/playState';
import { useExtras } from '../play/useExtras';
import { openDialog } from '../widgets/dialogs';

/** A friend's maze. The next step is to beat their time, and once that is done, to send one back. */
export function LinkedMaze({ level, challenge }: { level: LevelMap; challenge?: Rival }) {
  const { after: words, challenge: invitation } = useEarlyMessages().friends;
  const { challengeOf } = useExtras();
  const [win, setWin] = useState<{ play: PlayState; timeMs: number }>();
  const counts = win !== undefined && !win.play.practice;
  const isBehind =
    challenge?.end.status === 'won' && win && (!counts || win.timeMs > challenge.end.time);
  function send() {
    const shared = win && challengeOf?.(level, win.play);
    openDialog('share', { shared: shared ?? { kind: 'maze', draft: level } });
  }
  const onSend = counts && challengeOf && canSendRuns() ? send : undefined;
  return (
    <PlayScreen
      level={level}
      challenge={challenge}
      kicker={challenge && invitation.title(isolated(challenge.name ?? ''))}
      onWin={(play) => setWin({ play, timeMs: play.run.state.time })}
      onward={
        isBehind
          ? { label: words.beat, run: win.play.restart }
          : onSend && { label: words.sendBack, run: onSend }
      }
      showsWaysIn={!isEmbedded}
    />
  );
}
