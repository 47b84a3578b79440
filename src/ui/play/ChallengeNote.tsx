import { Video } from 'lucide-react';
import type { Ending } from '../../game/engine/replay';
import { Emphasised } from '../analysis/Emphasised';
import { useMessages } from '../language/messages';

/** `end` is where the sender's moves lead when this engine plays them. */
export function ChallengeNote({ end, onWatch }: { end: Ending; onWatch: () => void }) {
  const t = useMessages();
  const { challenge } = t.play;
  const outcome =
    end.status === 'won' ? challenge.won(end.time, end.score) : challenge.unfinished(end.score);
  return (
    <div className="lesson challenge">
      <p>
        <Emphasised text={t.game.sentences([challenge.title, outcome, challenge.invitation])} />
      </p>
      <button className="small" onClick={onWatch}>
        <Video /> {challenge.watch}
      </button>
    </div>
  );
}
