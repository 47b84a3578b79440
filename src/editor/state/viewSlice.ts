import type { Point, Size } from '../../game/geometry';
import type { ProblemCode } from '../../game/level/problem';
import { panned, revealing, zoomed, type Camera } from './camera';
import type { Slice } from './editorStore';

/** How the maze is being looked at. None of it is undone or saved. */
export interface ViewSlice {
  readonly cursor: Point;
  /** What last moved the cursor; absent while it is hidden. */
  readonly cursorBy?: 'pointer' | 'keys';
  /** Absent while the maze fits the window. */
  readonly camera?: Camera;
  /** The surface's size in display pixels. */
  readonly room: Point;
  readonly chosenProblem?: ProblemCode;
  showCursor(by: ViewSlice['cursorBy']): void;
  chooseProblem(code: ProblemCode | undefined): void;
  setRoom(room: Point): void;
  panBy(dx: number, dy: number): void;
  /** Zooms about a pixel, or about the middle. */
  zoomBy(factor: number, about?: Point): void;
  fitWindow(): void;
  /** Pans just enough to bring a cell into view. */
  reveal(point: Point): void;
}

export const viewSlice =
  ({ width, height }: Size): Slice<ViewSlice> =>
  (set, get) => ({
    cursor: [width >> 1, height >> 1],
    room: [1, 1],

    showCursor(cursorBy) {
      if (cursorBy !== get().cursorBy) set({ cursorBy });
    },
    chooseProblem: (chosenProblem) => set({ chosenProblem }),
    setRoom: (room) => set({ room }),
    panBy: (dx, dy) => set({ camera: panned(get(), dx, dy) }),
    zoomBy: (factor, about) => set({ camera: zoomed(get(), factor, about) }),
    fitWindow: () => set({ camera: undefined }),
    reveal: (point) => set({ camera: revealing(get(), point) }),
  });
