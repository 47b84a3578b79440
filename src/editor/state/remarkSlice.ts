import { dismiss, toast, type Toast } from '../../ui/widgets/toasts';
import type { Slice } from './editorStore';

/** A message about the maze as it is now, which goes when the maze changes. */
export interface RemarkSlice {
  readonly remarkId?: number;
  remark(text: string, action?: Toast['action']): void;
  dismissRemark(): void;
}

export const remarkSlice: Slice<RemarkSlice> = (set, get) => ({
  remark(text, action) {
    get().dismissRemark();
    set({ remarkId: toast(text, action) });
  },
  dismissRemark() {
    const { remarkId } = get();
    if (remarkId === undefined) return;
    dismiss(remarkId);
    set({ remarkId: undefined });
  },
});
