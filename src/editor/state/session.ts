import { createStore } from 'zustand';
import type { Draft } from '../../game/level/draft';
import { askToPersist, recordOf } from '../../ui/storage/library';
import type { MazeStore } from '../../ui/storage/mazeStore';
import { draftOfText, revisionOf, type MazeRecord } from '../../ui/storage/records';
import { newId } from '../../ui/storage/ids';
import { toast } from '../../ui/widgets/messages';
import { createEditorStore, type EditorStore } from './editorStore';

export interface Saving {
  /** It changes when a conflict makes this tab's version a maze of its own. */
  readonly id: string;
  /** `unsaved` is a maze from a link, or one since deleted: it stays out of the library until changed. */
  readonly status: 'unsaved' | 'saving' | 'saved' | 'failed';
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
  private followed: Draft | undefined;

  constructor(mazes: MazeStore, draft: Draft, record?: MazeRecord) {
    this.mazes = mazes;
    this.record = record;
    this.store = createEditorStore(draft);
    this.saving = createStore<Saving>(() => ({
      id: record?.id ?? newId(),
      status: record ? 'saved' : 'unsaved',
    }));
    this.store.subscribe(
      (now, before) => now.draft !== before.draft && now.draft !== this.followed && this.save(),
    );
    this.close = mazes.subscribe((id) => (id === this.id || id === '') && void this.follow());
    if (record && mazes.isPending(record.id)) this.save();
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
    // A failure stays on show until a write succeeds.
    if (this.saving.getState().status !== 'failed') this.saving.setState({ status: 'saving' });
    this.mazes.save(record, base && revisionOf(base)).then(
      (saved) => {
        this.record = saved;
        if (saved.id !== this.id)
          toast('This maze was also changed in another tab. Both versions are in My mazes.');
        this.saving.setState({ id: saved.id, ...(isLatest() && { status: 'saved' }) });
        askToPersist();
      },
      () => isLatest() && this.saving.setState({ status: 'failed' }),
    );
  };

  private async follow(): Promise<void> {
    const isClean = () =>
      ['saved', 'unsaved'].includes(this.saving.getState().status) && !this.store.getState().stroke;
    const { sequence } = this;
    if (!isClean()) return;
    const record = await this.mazes.get(this.id);
    if (!isClean() || sequence !== this.sequence) return;
    this.saving.setState({ status: record ? 'saved' : 'unsaved' });
    if (!record || record.writer === this.writer) return;
    this.followed = draftOfText(record.text);
    if (!this.followed) return;
    this.record = record;
    this.store.getState().follow(this.followed);
  }
}
