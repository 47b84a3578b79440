import { memo } from 'react';
import type { Analysis } from '../../game/analysis/analyse';
import { GRADES } from '../../game/level/grades';
import { describeDifficulty } from '../../messages/describeDifficulty';
import { useMessages } from '../language/messages';
import { Emphasised } from './Emphasised';

export const DifficultyLine = memo(function DifficultyLine({
  difficulty,
}: {
  difficulty: Analysis['difficulty'];
}) {
  const t = useMessages();
  const rank = difficulty ? GRADES.indexOf(difficulty.grade) : -1;
  return (
    <p className="finding" title={t.difficulty.caveat}>
      <span className="meter" data-rank={rank} aria-hidden="true">
        {GRADES.map((grade, at) => (
          <i key={grade} data-on={at <= rank} />
        ))}
      </span>
      {difficulty ? (
        <Emphasised text={describeDifficulty(t, difficulty)} />
      ) : (
        <span>{t.difficulty.estimating}</span>
      )}
    </p>
  );
});
