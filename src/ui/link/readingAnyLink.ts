import { failure, type Result } from '../../game/level/problem';
import { bareCodeIn } from '../../game/link/findLink';
import { fragmentOf, readingFragment } from '../../game/link/link';
import type { Work } from '../../game/work';
import type { OpenedLink } from './quickReader';

/** Also reads level text, a bare code, and whatever chat apps and mail have made of a link. */
export function* readingAnyLink(arrived: string): Work<Result<OpenedLink>> {
  const found = fragmentOf(arrived);
  const code = found ? undefined : bareCodeIn(arrived);
  const fragment = code ? `#m=${code}` : found;
  if (!fragment) return failure({ code: 'unknown-link' });
  const opened = yield* readingFragment(fragment);
  return opened.ok ? { ...opened, fragment } : opened;
}
