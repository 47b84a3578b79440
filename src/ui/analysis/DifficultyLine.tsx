import type { Difficulty } from '../../game/difficulty/difficulty';
import { GRADES } from '../../game/level/grades';
import { useMessages } from '../language/messages';
import { Emphasised } from './Emphasised';

export function DifficultyLine({ difficulty }: { difficulty: Difficulty | undefined }) {
  const words = useMessages().play.difficulty;
  const rank = difficulty ? GRADES.indexOf(difficulty.grade) : -1;
  return (
    <p className="finding">
      <span className="meter" data-rank={rank} aria-hidden="true">
        {GRADES.map((grade, at) => (
          <i key={grade} data-on={at <= rank} />
        ))}
      </span>
      {difficulty ? (
        <Emphasised text={words.estimate(difficulty.grade, difficulty.wins / difficulty.runs)} />
      ) : (
        <span>{words.estimating}</span>
      )}
    </p>
  );
}
