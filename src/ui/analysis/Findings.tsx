import type { Rules } from '../../game/level/rules';
import { describeImpossible } from '../../messages/describe';
import { useMessages } from '../language/messages';
import { Emphasised } from './Emphasised';
import type { Findings } from './searches';

/** What stands in the ring, as in Lucide's icons. */
const SHAPES = {
  good: 'M16 9l-5.5 5.5L8 12',
  bad: 'M15 9l-6 6M9 9l6 6',
  unsure: 'M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5M12 17h.01',
};

/** One ring for every verdict, open until there is one. A new icon would rebuild the page's layers. */
function Mark({ shape }: { shape?: keyof typeof SHAPES }) {
  return (
    <svg
      className="lucide"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <circle cx={12} cy={12} r={10} strokeDasharray={shape ? undefined : '50 13'} />
      <path d={shape && SHAPES[shape]} />
    </svg>
  );
}

interface Props {
  readonly findings: Findings;
  /** The maze's, which say whether par is a time or a count of steps. */
  readonly rules: Rules;
  readonly onSearchHarder: () => void;
}

export function VerdictLine({ findings, rules, onSearchHarder }: Props) {
  const t = useMessages();
  const words = t.play.verdict;
  const { verdict, progress, end } = findings;
  if (verdict?.verdict === 'beatable') {
    const par =
      rules.clock === 'turns'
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
        <Mark shape="good" />
        <Emphasised text={t.game.sentences(sentences)} />
      </p>
    );
  }
  if (verdict?.verdict === 'impossible') {
    return (
      <p className="finding bad">
        <Mark shape="bad" />
        <Emphasised
          text={t.game.sentences([t.verdicts.impossible, describeImpossible(t, verdict)])}
        />
      </p>
    );
  }
  if (verdict || end) {
    return (
      <p className="finding unsure">
        <Mark shape="unsure" />
        {verdict?.needsALife ? (
          <Emphasised text={t.verdicts.needsALife} />
        ) : (
          <b>{verdict ? words.unknown : words.failed}</b>
        )}
        <button className="small" onClick={onSearchHarder}>
          {verdict ? words.searchHarder : words.tryAgain}
        </button>
      </p>
    );
  }
  return (
    <p className="finding">
      <Mark />
      <Emphasised text={words.searching} />
      {progress !== undefined && <progress value={progress} aria-label={words.progress} />}
    </p>
  );
}
