import type { Region } from '../../game/geometry';
import type { Draft } from '../../game/level/draft';
import { sameGrid } from '../../game/level/same';
import { messages } from '../../ui/language/messages';
import { tilesOutside } from '../edits/losses';
import { resize, type Offcut } from '../edits/resize';
import type { Slice } from './editorStore';

/** A resize that is being previewed. */
export interface Resizing {
  /** The new edges, in the maze's present cells. */
  readonly bounds: Region;
  readonly result: Draft;
  readonly by: 'handle' | 'numbers';
}

export interface ResizeSlice {
  readonly resizing?: Resizing;
  /** What the latest resize left, and what it cut off. */
  readonly resized?: { readonly draft: Draft; readonly offcut: Offcut };
  previewResize(bounds: Region, by: Resizing['by']): void;
  resizeTo(bounds: Region): void;
}

export const resizeSlice: Slice<ResizeSlice> = (set, get) => {
  function resizedTo(bounds: Region) {
    const { draft, resized } = get();
    const earlier = resized && sameGrid(resized.draft, draft) ? resized.offcut : undefined;
    return resize(draft, bounds, earlier);
  }

  return {
    previewResize(bounds, by) {
      if (get().stroke) get().abandon();
      get().dismissRemark();
      const camera = by === 'handle' ? get().camera : undefined;
      set({ resizing: { bounds, by, result: resizedTo(bounds).draft }, camera });
    },
    resizeTo(bounds) {
      const cut = tilesOutside(get().draft, bounds);
      const resized = resizedTo(bounds);
      set({ resized });
      get().commit({
        draft: resized.draft,
        warning: cut > 0 ? messages().editor.remarks.cutOff(cut) : undefined,
      });
    },
  };
};
