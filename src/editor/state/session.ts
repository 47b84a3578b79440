import { createStore } from 'zustand';
import type { Draft } from '../../game/level/draft';
import { writeLevelText } from '../../game/text/write';
import { messages } from '../../ui/language/messages';
import { suggestBackup } from '../../ui/storage/exportLibrary';
import { newId } from '../../ui/storage/ids';
import { secondVersionId } from '../../ui/storage/journal';
import type { Found, MazeStore } from '../../ui/storage/mazeStore';
import { askToPersist } from '../../ui/storage/persistence';
import { draftOfText, recordOf, revisionOf, type MazeRecord } from '../../ui/storage/records';
import { toast } from '../../ui/widgets/toasts';
import { createEditorStore, type EditorStore } from './editorStore';

export interface Saving {
  /** It changes when a conflict makes this tab's version a maze of its own. */
  readonly id: string;
  /** `unsaved` is a maze from a link, or one since deleted: it stays out of the library until changed. */
  readonly status: 'unsaved' | 'saving' | 'saved' | 'failed';
  /** While `saving`: the maze was saved before, and the journal has this change, so a reload has too. */
  readonly isKeptMeanwhile?: boolean;
}

/** It goes on saying "Saved" for as long as that is true, and so does not flicker with each stroke. */
export const shownStatus = ({ status, isKeptMeanwhile }: Saving): Saving['status'] =>
  status === 'saving' && isKeptMeanwhile ? 'saved' : status;

/** By this many changes there is work worth a backup. */
const CHANGES_BEFORE_BACKUP = 20;

function statusOf(stored: Found | undefined): Saving['status'] {
  if (!stored || stored.record.deletedAt !== undefined) return 'unsaved';
  return stored.saved ? 'saved' : 'failed';
}

/** One maze being edited: saves each change, and follows other tabs while it has none of its own. */
export class Session {
  readonly store: EditorStore;
  readonly saving;
  readonly close: () => void;
  private readonly mazes: MazeStore;
  private readonly writer = newId();
  private sequence = 0;
  private record: MazeRecord | undefined;
  /** Another tab's change came in the middle of a stroke. */
  private isBehind = false;
  private followed: Draft | undefined;

  constructor(mazes: MazeStore, draft: Draft, stored?: Found) {
    this.mazes = mazes;
    this.record = stored?.record;
    this.store = createEditorStore(draft);
    this.saving = createStore<Saving>(() => ({
      id: stored?.record.id ?? newId(),
      status: statusOf(stored),
    }));
    this.store.subscribe((now, before) => {
      if (now.draft !== before.draft && now.draft !== this.followed) this.save();
      else if (this.isBehind && !this.isMidStroke()) void this.follow();
    });
    this.close = mazes.subscribe(
      (id) => (id === '' || id.startsWith(this.id)) && void this.follow(),
    );
  }

  get id(): string {
    return this.saving.getState().id;
  }

  readonly save = (): void => {
    const { id, writer, record: base } = this;
    const sequence = ++this.sequence;
    const record = recordOf(this.store.getState().draft, {
      id,
      writer,
      sequence,
      conflicted: base?.conflicted,
    });
    const isLatest = () => sequence === this.sequence;
    this.followed = undefined;
    const before = this.saving.getState();
    const writing = this.mazes.save(record, base && revisionOf(base));
    const isKeptMeanwhile = shownStatus(before) === 'saved' && this.mazes.journal.isKept(record);
    // A failure stays on show until a write succeeds.
    if (before.status !== 'failed') this.report({ status: 'saving', isKeptMeanwhile });
    writing.then(
      (saved) => {
        this.record = saved;
        this.report({ id: saved.id, ...(isLatest() && { status: 'saved' }) });
        askToPersist();
        if (sequence === CHANGES_BEFORE_BACKUP) suggestBackup();
      },
      () => isLatest() && this.report({ status: 'failed' }),
    );
  };

  private report(news: Partial<Saving>): void {
    if (news.id !== undefined && news.id !== this.id)
      toast(messages().editor.remarks.bothVersionsKept);
    this.saving.setState(news);
  }

  private isMidStroke(): boolean {
    const { stroke } = this.store.getState();
    return stroke !== undefined && stroke.phase !== 'waiting';
  }

  /** The library shows refused writes too, so what it holds is this tab's work or is built on it. */
  private async follow(): Promise<void> {
    const { sequence, id, writer } = this;
    const { status } = this.saving.getState();
    this.isBehind = false;
    if (status === 'saving') return;
    const second =
      status === 'failed' ? await this.mazes.get(secondVersionId(id, writer)) : undefined;
    const stored = second ?? (await this.mazes.get(id));
    if (sequence !== this.sequence) return;
    this.isBehind = this.isMidStroke();
    if (this.isBehind) return;
    this.report({ id: stored?.record.id ?? id, status: statusOf(stored) });
    if (!stored) return;
    const isNews = stored.record.text !== writeLevelText(this.store.getState().draft);
    this.followed = isNews ? draftOfText(stored.record.text) : undefined;
    if (this.followed || !isNews) this.record = stored.record;
    if (!this.followed) return;
    this.store.getState().abandon();
    this.store.getState().follow(this.followed);
  }
}
