import { Video } from 'lucide-react';
import type { Ending } from '../../game/engine/replay';
import type { Pace } from '../../game/run/steps';
import { describeTime } from '../../messages/describeTime';
import { Emphasised } from '../analysis/Emphasised';
import { useEarlyMessages } from '../language/earlyMessages';

interface Props {
  /** Where the sender's moves lead when this engine plays them. */
  readonly end: Ending;
  readonly rules: Pace;
  readonly onWatch: () => void;
}

export function ChallengeNote({ end, rules, onWatch }: Props) {
  const t = useEarlyMessages();
  const { challenge } = t.friends;
  const outcome =
    end.status === 'won'
      ? challenge.won(describeTime(t, rules, end.time), end.score)
      : challenge.unfinished(end.score);
  return (
    <div className="lesson challenge">
      <p className="finding">
        <Emphasised text={outcome} />
      </p>
      <button className="small push" onClick={onWatch}>
        <Video /> {challenge.watch}
      </button>
    </div>
  );
}
