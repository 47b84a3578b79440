import { CircleDashed, Trophy } from 'lucide-react';
import { medalTimes } from '../../game/prover/medals';
import type { Pace } from '../../game/run/steps';
import { describeTime } from '../../messages/describeTime';
import { DifficultyLine } from '../analysis/DifficultyLine';
import { VerdictLine } from '../analysis/Findings';
import type { AnalysisState } from '../analysis/useAnalysis';
import { useMessages } from '../language/messages';
import type { Best } from '../storage/results';

export const parOf = ({ verdict, end }: AnalysisState): number | undefined =>
  verdict?.verdict === 'beatable' && (end || verdict.shortest) ? verdict.timeMs : undefined;

interface Props {
  readonly analysis: AnalysisState;
  readonly rules: Pace;
  readonly best: Best | undefined;
  /** The winning time of the run that came with the link. */
  readonly rivalMs: number | undefined;
}

/** What the machine has proved, kept apart from what a person has done. */
export function MazeFacts({ analysis, rules, best, rivalMs }: Props) {
  const t = useMessages();
  const par = parOf(analysis);
  const cleared =
    best?.timeMs !== undefined
      ? t.play.cleared.byYou(describeTime(t, rules, best.timeMs))
      : rivalMs !== undefined
        ? t.play.cleared.bySender
        : undefined;
  return (
    <div className="facts">
      <div role="status">
        <VerdictLine analysis={analysis} />
      </div>
      <p className={cleared ? 'finding good' : 'finding'}>
        {cleared ? <Trophy /> : <CircleDashed />}
        <span>{cleared ?? t.play.cleared.byNobody}</span>
      </p>
      {(rules.clock === 'live' || analysis.verdict?.verdict === 'beatable') &&
        analysis.verdict?.verdict !== 'impossible' &&
        analysis.end !== 'failed' && <DifficultyLine difficulty={analysis.difficulty} />}
      {par !== undefined && (
        <ul className="medals" aria-label={t.play.medalTimes}>
          {medalTimes(par, rules).map(({ medal, timeMs }) => (
            <li key={medal} data-medal={medal}>
              <span>{t.play.medals[medal]}</span>{' '}
              {rules.clock === 'turns' ? describeTime(t, rules, timeMs) : t.play.medalTime(timeMs)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
