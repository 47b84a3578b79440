import { describeTime } from '../../messages/describeTime';
import { useMessages } from '../language/messages';
import type { Best } from '../storage/results';
import type { Outcome } from './outcome';
import type { PlayState } from './playState';

interface NumberProps {
  readonly name: string;
  readonly value: string | number;
  readonly best?: string | false;
  readonly isBest?: boolean;
}

function NumberAndBest({ name, value, best, isBest }: NumberProps) {
  const { newBest } = useMessages().goals.result;
  return (
    <div>
      <dt>{name}</dt>
      <dd className="number">{value}</dd>
      {isBest ? <dd className="new-best">{newBest}</dd> : best && <dd className="hint">{best}</dd>}
    </div>
  );
}

interface Props {
  readonly play: PlayState;
  readonly best: Best | undefined;
  readonly outcome: Outcome | undefined;
}

/** A finished game's time and score. In a game of one go, the score is the whole run's. */
export function ResultNumbers({ play, best, outcome }: Props) {
  const t = useMessages();
  const words = t.goals.result;
  const { run, score, practice, oneGo } = play;
  const { rules } = run.state.board;
  const won = play.phase === 'won';
  return (
    <>
      <dl>
        {won && (
          <NumberAndBest
            name={run.byTurns ? t.goals.hud.steps : words.time}
            value={run.byTurns ? run.steps : t.game.time(run.state.time)}
            best={best?.timeMs !== undefined && words.bestTime(describeTime(t, rules, best.timeMs))}
            isBest={outcome?.isBestTime}
          />
        )}
        {(run.mazeScore > 0 || !won) && (
          <NumberAndBest
            name={words.score}
            value={t.game.number(oneGo ? score : run.mazeScore)}
            best={best && words.bestScore(best.score)}
            isBest={outcome?.isBestScore}
          />
        )}
        {!won && !oneGo && run.start.pelletsLeft > 0 && (
          <NumberAndBest
            name={t.goals.hud.pelletsLeft}
            value={t.game.number(run.state.pelletsLeft)}
          />
        )}
      </dl>
      {run.start.score > 0 && !practice && !oneGo && <p className="hint">{words.total(score)}</p>}
    </>
  );
}
