import type { Draft } from '../../game/level/draft';
import { library } from '../../ui/storage/library';
import type { MazeRecord } from '../../ui/storage/records';
import { Session } from './session';

const KEPT = 4;
/** Recent sessions stay open, so that undo, zoom and tools survive a trip to play. */
const recent: Session[] = [];

export const sessionFor = (id: string): Session | undefined =>
  recent.find((session) => session.id === id);

export function openSession(draft: Draft, record?: MazeRecord): Session {
  const session = (record && sessionFor(record.id)) ?? new Session(library, draft, record);
  if (!recent.includes(session) && recent.unshift(session) > KEPT) recent.pop()?.close();
  return session;
}

addEventListener('beforeunload', (event) => {
  if (recent.some(({ saving }) => saving.getState().status === 'failed')) event.preventDefault();
});
