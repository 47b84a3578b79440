import type { Result } from '../../game/level/problem';
import { openReading, readTextPayload, textPayloadOf } from '../../game/link/textLink';
import type { Work } from '../../game/work';
import type { OpenedLink } from './quickReader';

const MARK = '#text=';

export function* readingTextLink(arrived: string): Work<Result<OpenedLink>> {
  const payload = textPayloadOf(arrived.slice(MARK.length), false);
  const opened = openReading(readTextPayload(payload));
  yield 0;
  return opened.ok ? { ...opened, fragment: MARK + payload } : opened;
}
