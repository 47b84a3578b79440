import { CircleCheck, CircleHelp, CircleX, LoaderCircle } from 'lucide-react';
import type { Rules } from '../../game/level/rules';
import type { Reason } from '../../game/prover/prove';
import { describeImpossible } from '../../messages/describe';
import { useMessages } from '../language/messages';
import { Emphasised } from './Emphasised';
import type { AnalysisState } from './useAnalysis';

/** Whether it is worth saying that the prover gives up no life. */
function livesMatter({ code }: Reason, rules: Rules | undefined): boolean {
  if (code === 'unreachable' || code === 'shut-in') return false;
  return rules?.lives !== 1 || (rules.clock === 'live' && code !== 'stuck' && code !== 'too-slow');
}

export function VerdictLine({ analysis }: { analysis: AnalysisState }) {
  const t = useMessages();
  const words = t.play.verdict;
  const { verdict, progress, end, rules } = analysis;
  if (verdict?.verdict === 'beatable') {
    const par =
      rules?.clock === 'turns'
        ? t.verdicts.parSteps(verdict.moves.length)
        : words.par(verdict.timeMs);
    const sentences = [
      words.beatable,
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
    const heading = livesMatter(verdict.reason, rules) ? words.impossible : t.verdicts.impossible;
    return (
      <p className="finding bad">
        <CircleX />
        <Emphasised text={t.game.sentences([heading, describeImpossible(t, verdict)])} />
      </p>
    );
  }
  if (verdict || end) {
    return (
      <p className="finding unsure">
        <CircleHelp />
        <b>{verdict ? words.unknown : words.failed}</b>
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
