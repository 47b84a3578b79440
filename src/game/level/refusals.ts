import { LIMITS } from './limits';
import { failure, type Failure, type ProblemFacts } from './problem';

export function refuseSize(width: number, height: number): Failure | undefined {
  if (width <= LIMITS.side && height <= LIMITS.side) return undefined;
  return failure({ code: 'too-big', width, height });
}

export function refuseName(
  field: ProblemFacts['name-too-long']['field'],
  text: string,
): Failure | undefined {
  const most = field === 'note' || field === 'winNote' ? LIMITS.noteLength : LIMITS.nameLength;
  if (Array.from(text.slice(0, 2 * most + 1)).length <= most) return undefined;
  return failure({ code: 'name-too-long', field, most });
}
