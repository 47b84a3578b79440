import type { LevelMap } from '../../game/level/levelMap';
import type { Findings } from '../../ui/analysis/searches';
import type { Slice } from './editorStore';

export type Layer = 'route' | 'deaths' | 'trail' | 'matters';

/** A route being stepped through on the board. It keeps its moves, though par may fall meanwhile. */
export interface Playback {
  readonly moves: string;
  readonly step: number;
  readonly isPlaying: boolean;
}

/** The prover's findings, and which are drawn on the maze. None of it is undone or saved. */
export interface InsightSlice {
  /** The latest news, which may be of an earlier maze: read it through `findingsOf`. */
  readonly found?: { readonly level: LevelMap; readonly findings: Findings };
  readonly layers: Readonly<Record<Layer, boolean>>;
  /** The first cell of the part whose skipping route is on show, in place of the best route. */
  readonly skipped?: number;
  readonly playback?: Playback;
  hearFindings(level: LevelMap, findings: Findings): void;
  toggleLayer(layer: Layer): void;
  showRoute(skipped?: number): void;
  setPlayback(playback: Playback | undefined): void;
}

export const insightSlice: Slice<InsightSlice> = (set, get, store) => {
  // Any edit, or the start of one, brings back the maze as it is drawn.
  store.subscribe(({ playback, skipped, stroke, resizing, draft }, before) => {
    const isEdited = draft !== before.draft;
    if (playback && (isEdited || stroke || resizing)) set({ playback: undefined });
    if (skipped !== undefined && isEdited) set({ skipped: undefined });
  });
  return {
    layers: { route: false, deaths: false, trail: true, matters: false },
    hearFindings: (level, findings) => set({ found: { level, findings } }),
    toggleLayer(layer) {
      const { layers, skipped } = get();
      const endsRoute = layer === 'route' || (layer === 'matters' && skipped !== undefined);
      set({
        layers: { ...layers, [layer]: !layers[layer] },
        ...(endsRoute && { skipped: undefined, playback: undefined }),
      });
    },
    showRoute: (skipped) =>
      set({ layers: { ...get().layers, route: true }, skipped, playback: undefined }),
    setPlayback: (playback) => set({ playback }),
  };
};
