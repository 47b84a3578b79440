import type { Region } from '../../game/geometry';
import type { Grid } from '../../game/level/grid';
import { Tile } from '../../game/level/tiles';
import { NO_MIRROR, type Mirror } from '../edits/paint';
import type { Slice } from './editorStore';
import type { Selection } from './selection';
import type { ToolName } from './tools';

/** What the next gesture will do, and to what. */
export interface ToolSlice {
  readonly tool: ToolName;
  readonly brush: Tile;
  readonly mirror: Mirror;
  readonly selection?: Selection;
  chooseTool(tool: ToolName): void;
  chooseBrush(brush: Tile): void;
  toggleMirror(axis: keyof Mirror): void;
  select(region: Region | undefined): void;
}

const WITHOUT_BRUSH: readonly ToolName[] = ['eraser', 'select', 'pick', 'test'];

export const toolSlice =
  (first: Grid): Slice<ToolSlice> =>
  (set, get) => ({
    tool: 'pencil',
    brush: first.cells.every((tile) => tile === Tile.wall) ? Tile.pellet : Tile.wall,
    mirror: NO_MIRROR,

    chooseTool(tool) {
      get().abandon();
      set({ tool, selection: tool === 'select' ? get().selection : undefined });
    },
    chooseBrush(brush) {
      const { tool, stroke, abandon, chooseTool } = get();
      // A shape that waits for its other end would still be in the old tile.
      if (stroke?.phase === 'waiting') abandon();
      set({ brush });
      if (WITHOUT_BRUSH.includes(tool)) chooseTool('pencil');
    },
    toggleMirror(axis) {
      get().abandon();
      set(({ mirror }) => ({ mirror: { ...mirror, [axis]: !mirror[axis] } }));
    },
    select(region) {
      get().abandon();
      set(region ? { tool: 'select', selection: { region } } : { selection: undefined });
    },
  });
