import type { Problem } from '../../game/level/problem';
import { describeImpossible, describeProblem } from '../../messages/describe';
import type { Messages } from '../../messages/types';
import type { Restored, Tally } from '../storage/backup';
import { isSlip, packOf, type Arrival } from './arrivals';
import type { Judgement } from './useJudgements';

type Finding = readonly [
  tone: 'good' | 'bad' | 'unsure' | 'busy',
  ...sentences: (string | false)[],
];

const describeAll = (t: Messages, problems: readonly Problem[]) =>
  problems.map((problem) => describeProblem(t, problem));

function describeRestore(t: Messages, restored: Restored): Finding {
  const { mazes, packs, results, damaged, skipped = 0 } = restored;
  const words = t.importing.restored;
  const say = (part: keyof Tally) =>
    words[part]({ mazes: mazes[part], packs: packs[part], results: results[part] });
  const any = (part: keyof Tally) => mazes[part] + packs[part] + results[part] > 0;
  return [
    any('failed') ? 'bad' : 'good',
    any('added') ? say('added') : words.nothingAdded,
    any('present') && say('present'),
    any('failed') && say('failed'),
    damaged > 0 && words.damaged(damaged),
    skipped > 0 && words.skipped(skipped),
  ];
}

function describeJudgement(t: Messages, judgement: Judgement | undefined): Finding {
  const words = t.importing.row;
  if (!judgement) return ['busy', words.searching];
  if ('errors' in judgement) return ['bad', ...describeAll(t, judgement.errors)];
  if (judgement.verdict === 'impossible')
    return ['bad', words.impossible, describeImpossible(t, judgement)];
  return judgement.verdict === 'beatable' ? ['good', words.beatable] : ['unsure', words.unknown];
}

export function describeArrival(
  t: Messages,
  arrival: Arrival,
  judgement: Judgement | undefined,
): Finding {
  const { entry, outcome, picture } = arrival;
  const words = t.importing.row;
  if (entry.restored) return describeRestore(t, entry.restored);
  if (entry.isPicture) return ['unsure', picture ? words.picture : words.pictureGone];
  if (!outcome) return ['bad', entry.problem ? describeProblem(t, entry.problem) : false];
  if (!outcome.ok) {
    const { grids = [], problem } = outcome;
    if (grids.length > 1) return ['unsure', words.mazesNeedLegend(grids.length)];
    return ['unsure', isSlip(grids[0], problem) && describeProblem(t, problem), words.needsLegend];
  }
  if (entry.packId) return ['good', words.packKept];
  if (packOf(arrival)) return ['bad', t.importing.packNotKept];
  if (outcome.shared.kind !== 'maze') return ['good', words[outcome.shared.kind]];
  return [...describeJudgement(t, judgement), ...describeAll(t, outcome.notices)];
}
