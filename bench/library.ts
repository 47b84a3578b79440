import { pathToFileURL } from 'node:url';
import { writeLevelText } from '../src/game/text/write';
import type * as Library from '../src/api';
import { timedMazes } from './timedMazes';
import { figure } from './report';

const CPU_MICROSECONDS = 700_000;
const PATIENCE = 500;

/** By CPU time, so that a busy machine does not change it. `play` returns the steps that it took. */
function thousandsASecond(play: (seed: number) => number): number {
  const began = process.cpuUsage();
  let [steps, spent] = [0, 0];
  for (let seed = 1; spent < CPU_MICROSECONDS; seed++) {
    steps += play(seed);
    const { user, system } = process.cpuUsage(began);
    spent = user + system;
  }
  return (1000 * steps) / spent;
}

/** Whole games through the built package, each from its start, along the route that our bot took. */
export async function library(): Promise<void> {
  const built: typeof Library = await import(pathToFileURL('dist/api/index.js').href);
  const { playGame, readMaze, startGame } = built;
  for (const { label, level, isArcadeSize } of timedMazes()) {
    const maze = readMaze(writeLevelText(level));
    const play = (options: Library.PlayOptions) =>
      playGame(maze, { patience: PATIENCE, ...options }).moves;
    const moves = play({}).split('') as Library.Move[];
    const player: Library.PlayerFunction = ({ turn }) => moves[turn - 1];
    const measure = (what: string, steps: (seed: number) => number, least?: number) =>
      figure(`${label}: ${what}`, thousandsASecond(steps), 'k/s', { least });

    measure(
      'steps',
      () => {
        const game = startGame(maze);
        for (const move of moves) game.step(move);
        return moves.length;
      },
      isArcadeSize ? 1000 : undefined,
    );
    measure('copies, each stepped', () => {
      let game = startGame(maze);
      for (const move of moves) (game = game.copy()).step(move);
      return moves.length;
    });
    measure('with a player function', () => play({ player }).length);
    measure('with a ghost function too', () => play({ player, ghost: () => '-' }).length);
    measure('with our bot', (seed) => play({ seed }).length);
  }
}
