import { CircleCheck, CircleHelp, CircleX, LoaderCircle } from 'lucide-react';
import { describeImpossible } from '../../messages/describe';
import { useMessages } from '../language/messages';
import { Emphasised } from './Emphasised';
import type { AnalysisState } from './useAnalysis';

export function VerdictLine({ analysis }: { analysis: AnalysisState }) {
  const t = useMessages();
  const words = t.play.verdict;
  const { verdict, progress, end, rules } = analysis;
  if (verdict?.verdict === 'beatable') {
    const par =
      rules?.clock === 'turns'
        ? t.verdicts.parSteps(verdict.moves.length)
        : words.par(verdict.timeMs);
    // Par says well enough that a route exists.
    const beatable = end ? t.verdicts.beatable : words.beatable;
    const sentences = [
      verdict.livesLost > 0 ? t.verdicts.losing(verdict.livesLost) : beatable,
      end && par,
      end && verdict.shortest ? t.verdicts.shortest : undefined,
    ];
    return (
      <p className="finding good">
        <CircleCheck />
        <Emphasised text={t.game.sentences(sentences)} />
      </p>
    );
  }
  if (verdict?.verdict === 'impossible') {
    return (
      <p className="finding bad">
        <CircleX />
        <Emphasised
          text={t.game.sentences([t.verdicts.impossible, describeImpossible(t, verdict)])}
        />
      </p>
    );
  }
  if (verdict || end) {
    return (
      <p className="finding unsure">
        <CircleHelp />
        {verdict?.needsALife ? (
          <Emphasised text={t.verdicts.needsALife} />
        ) : (
          <b>{verdict ? words.unknown : words.failed}</b>
        )}
        <button className="small" onClick={analysis.searchHarder}>
          {verdict ? words.searchHarder : words.tryAgain}
        </button>
      </p>
    );
  }
  return (
    <p className="finding">
      <LoaderCircle />
      <span>{words.searching}</span>
      {progress !== undefined && <progress value={progress} aria-label={words.progress} />}
    </p>
  );
}
