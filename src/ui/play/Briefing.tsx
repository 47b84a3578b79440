import { useMemo } from 'react';
import type { LevelMap } from '../../game/level/levelMap';
import { surprisesIn } from '../../game/run/surprises';
import { useEarlyMessages } from '../language/earlyMessages';
import { isolated } from '../../messages/isolated';

/** What the maze's maker has to say, and the rules that a player would not expect. */
export function Briefing({ level, signed }: { level: LevelMap; signed: boolean }) {
  const t = useEarlyMessages();
  const surprises = useMemo(() => surprisesIn(level), [level]);
  const author = signed && level.author;
  if (!level.note && !author && surprises.length === 0) return null;
  return (
    <div className="briefing">
      {level.note && <MakerNote text={level.note} />}
      {(author || surprises.length > 0) && (
        <p className="hint">
          {author && <span className="author">{t.play.byAuthor(isolated(author))}</span>}
          {t.game.sentences(surprises.map((rule) => t.play.surprises[rule.code](rule as never)))}
        </p>
      )}
    </div>
  );
}

export const MakerNote = ({ text }: { text: string }) => (
  <p className="lesson maker-note" dir="auto">
    {text}
  </p>
);
