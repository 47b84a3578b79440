import { CircleCheck, CircleHelp, CircleX, LoaderCircle } from 'lucide-react';
import type { Difficulty } from '../../game/difficulty/difficulty';
import { GRADES } from '../../game/level/grades';
import { describeImpossible } from '../../messages/describe';
import { messages } from '../language/messages';
import type { AnalysisState } from './useAnalysis';

export function VerdictLine({ analysis }: { analysis: AnalysisState }) {
  const { verdict, progress, end } = analysis;
  if (verdict?.verdict === 'beatable') {
    return (
      <p className="finding good">
        <CircleCheck />
        <span>
          <b>Beatable.</b> A route exists
          {end ? `. Par ${messages().game.time(verdict.timeMs)}` : ''}.
        </span>
      </p>
    );
  }
  if (verdict?.verdict === 'impossible') {
    return (
      <p className="finding bad">
        <CircleX />
        <span>
          <b>Impossible</b> without losing a life. {describeImpossible(messages(), verdict)}
        </span>
      </p>
    );
  }
  if (verdict || end) {
    return (
      <p className="finding unsure">
        <CircleHelp />
        <b>{verdict ? 'No route found yet.' : 'The search could not run.'}</b>
        <button className="small" onClick={analysis.searchHarder}>
          {verdict ? 'Search harder' : 'Try again'}
        </button>
      </p>
    );
  }
  return (
    <p className="finding">
      <LoaderCircle />
      <span>Looking for a route…</span>
      {progress !== undefined && <progress value={progress} aria-label="Search" />}
    </p>
  );
}

export function DifficultyLine({ difficulty }: { difficulty: Difficulty | undefined }) {
  const rank = difficulty ? GRADES.indexOf(difficulty.grade) : -1;
  return (
    <p className="finding">
      <span className="meter" data-rank={rank} aria-hidden="true">
        {GRADES.map((grade, at) => (
          <i key={grade} data-on={at <= rank} />
        ))}
      </span>
      {difficulty ? (
        <span>
          <b className="grade">{difficulty.grade}</b> (estimate: bots won{' '}
          {Math.round((100 * difficulty.wins) / difficulty.runs)}%)
        </span>
      ) : (
        <span>Estimating difficulty…</span>
      )}
    </p>
  );
}
