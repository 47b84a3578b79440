import { step } from '../engine/engine';
import { keyOfMove } from '../engine/replay';
import { startGame } from '../engine/start';
import type { LevelMap } from '../level/levelMap';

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
