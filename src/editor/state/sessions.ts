import type { Draft } from '../../game/level/draft';
import { library } from '../../ui/storage/library';
import type { Found } from '../../ui/storage/mazeStore';
import { Session } from './session';

const KEPT = 4;
/** Recent sessions stay open, so that undo, zoom and tools survive a trip to play. */
const recent: Session[] = [];

export const sessionFor = (id: string): Session | undefined =>
  recent.find((session) => session.id === id);

export function openSession(draft: Draft, stored?: Found): Session {
  const session = (stored && sessionFor(stored.record.id)) ?? new Session(library, draft, stored);
  if (!recent.includes(session) && recent.unshift(session) > KEPT) recent.pop()?.close();
  return session;
}
