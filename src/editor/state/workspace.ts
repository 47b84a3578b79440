import { createStore } from 'zustand';
import type { Draft } from '../../game/level/draft';
import { library } from '../../ui/storage/library';
import type { Found } from '../../ui/storage/mazeStore';
import { Session } from './session';
import { holdsText } from './textSlice';

/** Check is always on show where there is room; on a phone it is one more panel. */
export const PANELS = ['check', 'rules', 'suggest', 'size', 'text'] as const;
export type PanelId = (typeof PANELS)[number];

const SESSIONS_KEPT = 4;

/** What the editor keeps from one maze to the next. */
interface Workspace {
  /** Recent sessions stay open, so that undo, zoom and tools survive a trip to play. So does any with unread text. */
  readonly sessions: readonly Session[];
  /** The panel to open with, where there is room for one. */
  readonly panel: Exclude<PanelId, 'check'>;
  /** For the Paste button, where the browser will not let the clipboard be read. */
  readonly copied: string;
  sessionFor(id: string): Session | undefined;
  openSession(draft: Draft, stored?: Found): Session;
  rememberPanel(panel: Workspace['panel']): void;
  rememberCopied(text: string): void;
}

/** Nothing is drawn from it, so it is read when needed and not subscribed to. */
export const workspace = createStore<Workspace>((set, get) => ({
  sessions: [],
  panel: 'rules',
  copied: '',

  sessionFor: (id) => get().sessions.find((session) => session.id === id),
  openSession(draft, stored) {
    const open = stored && get().sessionFor(stored.record.id);
    if (open) return open;
    const sessions = [new Session(library, draft, stored), ...get().sessions];
    const oldest = sessions.findLastIndex(({ store }) => !holdsText(store.getState()));
    if (oldest >= SESSIONS_KEPT) sessions.splice(oldest, 1)[0].close();
    set({ sessions });
    return sessions[0];
  },
  rememberPanel: (panel) => set({ panel }),
  rememberCopied: (copied) => set({ copied }),
})).getState;

/** Has the browser ask before the page closes, if one of these sessions would lose typed text. */
export function guardText(sessions: () => readonly Session[], signal?: AbortSignal): void {
  addEventListener(
    'beforeunload',
    (event) =>
      sessions().some(({ store }) => holdsText(store.getState())) && event.preventDefault(),
    { signal },
  );
}

// A maze that is not in the library cannot be gone back to, so only its open editor guards its text.
guardText(() =>
  workspace().sessions.filter(({ saving }) => saving.getState().status !== 'unsaved'),
);
