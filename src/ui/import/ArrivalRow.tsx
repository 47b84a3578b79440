import { CircleCheck, CircleHelp, CircleX, LoaderCircle } from 'lucide-react';
import { memo } from 'react';
import { describeImpossible, describeProblem } from '../../messages/describe';
import { counted } from '../../messages/en/grammar';
import { messages } from '../language/messages';
import { navigate } from '../navigation/route';
import type { Restored, Tally } from '../storage/backup';
import { mazeOf, type Arrival } from './arrivals';
import type { Judgement } from './useJudgements';

const ICONS = { good: CircleCheck, bad: CircleX, unsure: CircleHelp, busy: LoaderCircle };
type Line = readonly [tone: keyof typeof ICONS, text: string];

function describeRestore({ mazes, packs, results, damaged }: Restored): Line {
  const listed = (part: keyof Tally) =>
    `${counted(mazes[part], 'maze')}, ${counted(packs[part], 'pack')} and ${counted(results[part], 'result')}`;
  const any = (part: keyof Tally) => mazes[part] + packs[part] + results[part] > 0;
  const sentences = [
    `Added ${listed('added')}.`,
    any('present') && `Already here: ${listed('present')}.`,
    any('failed') &&
      `Storage is full or blocked, so keep the file. Not saved: ${listed('failed')}.`,
    damaged > 0 && `Damaged, and left in the file: ${counted(damaged, 'maze')}.`,
  ];
  return [any('failed') ? 'bad' : 'good', sentences.filter(Boolean).join(' ')];
}

function describeJudgement(judgement: Judgement | undefined): Line {
  if (!judgement) return ['busy', 'Looking for a route…'];
  if ('errors' in judgement)
    return [
      'bad',
      judgement.errors.map((problem) => describeProblem(messages(), problem)).join(' '),
    ];
  if (judgement.verdict === 'impossible')
    return ['bad', `Impossible. ${describeImpossible(messages(), judgement)}`];
  return judgement.verdict === 'beatable'
    ? ['good', 'Beatable.']
    : ['unsure', 'No route found yet.'];
}

function describe({ entry, outcome }: Arrival, judgement: Judgement | undefined): Line {
  if (entry.restored) return describeRestore(entry.restored);
  if (!outcome) return ['bad', entry.problem ? describeProblem(messages(), entry.problem) : ''];
  if (!outcome.ok)
    return ['unsure', `${describeProblem(messages(), outcome.problem)} It needs a legend.`];
  if (outcome.shared.kind === 'pack')
    return ['good', 'A pack of mazes. It opens from here, and is not added to My mazes.'];
  if (outcome.shared.kind === 'run')
    return ['good', 'A challenge. It opens from here, and is not added to My mazes.'];
  const [tone, text] = describeJudgement(judgement);
  return [
    tone,
    [text, ...outcome.notices.map((problem) => describeProblem(messages(), problem))].join(' '),
  ];
}

interface Props {
  readonly arrival: Arrival;
  readonly judgement: Judgement | undefined;
  readonly onChoose: (arrival: Arrival) => void;
}

export const ArrivalRow = memo(function ArrivalRow({ arrival, judgement, onChoose }: Props) {
  const { entry, outcome } = arrival;
  const [tone, text] = describe(arrival, judgement);
  const Icon = ICONS[tone];
  return (
    <li className={`finding arrival ${tone}`}>
      <Icon />
      <span>
        <b dir="auto">{entry.label}</b> {text}
        {mazeOf(arrival) && !entry.mazeId && <span className="tag">Not saved</span>}
      </span>
      {entry.restored && (
        <a className="button small" href="#library" onClick={() => navigate('#library')}>
          See them
        </a>
      )}
      {outcome && (
        <button
          className="small"
          aria-label={`${outcome.ok ? 'Open' : 'Legend for'} ${entry.label}`}
          onClick={() => onChoose(arrival)}
        >
          {outcome.ok ? 'Open' : 'Legend'}
        </button>
      )}
    </li>
  );
});
