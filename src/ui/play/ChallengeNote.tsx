import { Video } from 'lucide-react';
import type { Ending } from '../../game/engine/replay';
import { messages } from '../language/messages';

/** `end` is where the sender's moves lead when this engine plays them. */
export function ChallengeNote({ end, onWatch }: { end: Ending; onWatch: () => void }) {
  const outcome =
    end.status === 'won'
      ? `won in ${messages().game.time(end.time)} with`
      : 'did not finish, and scored';
  return (
    <div className="lesson challenge">
      <p>
        <b>A challenge.</b> The sender {outcome} {end.score} points. Race their see-through self.
      </p>
      <button className="small" onClick={onWatch}>
        <Video /> See it
      </button>
    </div>
  );
}
