import { keyOfMove } from '../../src/game/engine/replay';
import { startGame } from '../../src/game/engine/start';
import { createPlayStore } from '../../src/ui/play/playStore';
import { level } from './mazes';

export const puzzle = (...lines) => level('rules: puzzle', ...lines);

/** A play store, with the frames that a canvas would give it. */
export function game(maze, options) {
  const store = createPlayStore({ start: startGame(maze), ...options });
  const play = store.getState;
  const pass = (ms, frameMs = 10) => {
    for (let frame = 0; frame < Math.round(ms / frameMs); frame++) play().tick(frameMs);
  };
  /** Gives up on a slide that never ends. */
  const settle = () => {
    for (let frame = 0; frame < 500 && play().isAnimating(); frame++) play().tick(50);
  };
  const type = (moves) => Array.from(moves, (move) => play().press(keyOfMove(move)));
  const take = (moves) => {
    type(moves);
    settle();
  };
  return { store, play, pass, settle, type, take };
}
