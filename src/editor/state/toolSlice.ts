import type { Region } from '../../game/geometry';
import type { Grid } from '../../game/level/grid';
import { Tile, TILES, type PaletteGroup } from '../../game/level/tiles';
import { NO_MIRROR, type Mirror } from '../edits/paint';
import type { Slice } from './editorStore';
import type { Selection } from './selection';
import { usesBrush, type ToolName } from './tools';

/** The part of the toolbox that is open. */
export type ToolboxPage = PaletteGroup | 'tools';

/** What the next gesture will do, and to what. */
export interface ToolSlice {
  readonly tool: ToolName;
  /** Any portal stands for the Portal brush, and an arrow for the Arrow brush as it now points. */
  readonly brush: Tile;
  readonly mirror: Mirror;
  readonly selection?: Selection;
  readonly page: ToolboxPage;
  /** What was chosen last, which the line of help is about. */
  readonly explained: 'brush' | 'tool' | keyof Mirror;
  openPage(page: ToolboxPage): void;
  chooseTool(tool: ToolName): void;
  chooseBrush(brush: Tile): void;
  toggleMirror(axis: keyof Mirror): void;
  select(region: Region | undefined): void;
}

export const toolSlice =
  (first: Grid): Slice<ToolSlice> =>
  (set, get) => ({
    tool: 'pencil',
    brush: first.cells.every((tile) => tile === Tile.wall) ? Tile.pellet : Tile.wall,
    mirror: NO_MIRROR,
    page: 'basics',
    explained: 'brush',

    openPage: (page) => set({ page }),
    chooseTool(tool) {
      get().abandon();
      set({ tool, explained: 'tool', selection: tool === 'select' ? get().selection : undefined });
    },
    chooseBrush(brush) {
      const { tool, stroke, page, abandon, chooseTool } = get();
      // A shape that waits for its other end would still be in the old tile.
      if (stroke?.phase === 'waiting') abandon();
      if (!usesBrush(tool)) chooseTool('pencil');
      const { group } = TILES[brush];
      // A wide window shows the basics beside any page, so they close none.
      set({ brush, explained: 'brush', page: group === 'basics' ? page : group });
    },
    toggleMirror(axis) {
      get().abandon();
      const isOn = !get().mirror[axis];
      set({ mirror: { ...get().mirror, [axis]: isOn }, explained: isOn ? axis : 'tool' });
    },
    select(region) {
      get().abandon();
      set(
        region
          ? { tool: 'select', explained: 'tool', selection: { region } }
          : { selection: undefined },
      );
    },
  });
