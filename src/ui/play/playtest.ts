import { create } from 'zustand';
import { step } from '../../game/engine/engine';
import { keyOfMove } from '../../game/engine/replay';
import { startGame } from '../../game/engine/start';
import type { LevelMap } from '../../game/level/levelMap';

/** The cells that a run passed through, one list for each life. */
export function trailOf(level: LevelMap, moves: string): number[][] {
  const state = startGame(level);
  const lives = [[state.cell]];
  for (let at = 0; at < moves.length && state.status === 'playing'; at++) {
    step(state, keyOfMove(moves[at]), ({ type, cell }) => {
      if (type !== 'caught') return;
      lives[lives.length - 1].push(cell);
      lives.push([]);
    });
    if (state.lives > 0) lives[lives.length - 1].push(state.cell);
  }
  return lives.filter((cells) => cells.length > 0);
}

/** The latest run of one of one's own mazes, for the editor to show. */
export const useLastTest = create<{ id: string; level: LevelMap; moves: string } | undefined>(
  () => undefined,
);
