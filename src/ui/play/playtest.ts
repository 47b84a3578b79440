import { create } from 'zustand';
import type { LevelMap } from '../../game/level/levelMap';

/** The latest run of one of one's own mazes, for the editor to show. */
export const useLastTest = create<{ id: string; level: LevelMap; moves: string } | undefined>(
  () => undefined,
);
