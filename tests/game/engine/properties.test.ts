import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMoment, step } from '../../../src/game/engine/engine';
import { keyOfMove, playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { copyState } from '../../../src/game/engine/state';
import { HOLE, tileNow } from '../../../src/game/engine/tilesNow';
import { twinsOf } from '../../../src/game/level/census';
import { NONE } from '../../../src/game/geometry';
import { adjacent } from '../../../src/game/level/edges';
import { Tile } from '../../../src/game/level/tiles';
import { anyLevel, anyMoves, level } from '../../support/mazes';

const ODD_LEVELS = [
  [level('P.#G#'), 'RLRL'],
  [
    level('rules: arcade', `P${'.'.repeat(30)}`, ...Array(15).fill('G'.repeat(17))),
    'RRRRDDDDLLLL'.repeat(9),
  ],
];

function faultsIn(maze, moves) {
  const faults = [];
  const state = startGame(maze);
  const twins = twinsOf(maze);
  /** The rules of a step, stated apart from the engine. `floats` is eyes, or a ghost leaving a house. */
  const canWalk = (before, from, to, walker, floats) =>
    from === to ||
    [0, 1, 2, 3].some((way) => {
      const entered = adjacent(maze, from, way);
      if (entered === NONE || (twins.get(entered) ?? entered) !== to) return false;
      const tile = tileNow(before, entered);
      if (floats) return tile !== Tile.wall;
      const stops = walker === 'player' ? [Tile.door, HOLE] : [];
      if (walker === 'ghost' || before.keysHeld === 0) stops.push(Tile.lock);
      const against = Tile.arrowRight + (way ^ 2);
      return (
        ![Tile.wall, Tile.shutGate, against, ...stops].includes(tile) &&
        maze.cells[from] !== against
      );
    });
  for (
    let at = 0, moments = 0;
    at < moves.length && state.status === 'playing' && moments < 2000;
    moments++
  ) {
    const before = copyState(state);
    if (playMoment(state, keyOfMove(moves[at]))) at++;
    if (state.deaths > before.deaths) continue;
    if (!canWalk(before, before.cell, state.cell, 'player')) faults.push('the player jumped');
    state.ghosts.forEach((ghost, index) => {
      const was = before.ghosts[index];
      const floats = was.mode === 'eyes' || state.board.houseOf[was.cell] > 0;
      const appeared = was.mode === 'eyes' && ghost.cell === maze.ghosts[index].cell;
      if (
        ghost.mode !== 'resting' &&
        !appeared &&
        !canWalk(before, was.cell, ghost.cell, 'ghost', floats)
      )
        faults.push('a ghost jumped');
      const swapped =
        ghost.cell === before.cell && was.cell === state.cell && was.cell !== ghost.cell;
      if (swapped && ghost.mode === 'hunting' && was.mode === 'hunting')
        faults.push('they swapped');
      const wentIn = state.board.houseOf[was.cell] === 0 && state.board.houseOf[ghost.cell] > 0;
      if (wentIn && was.mode === 'hunting' && ghost.mode === 'hunting')
        faults.push('a ghost went back in');
    });
  }
  return faults;
}

test('nobody passes a wall or a barrier, jumps or swaps through', () => {
  fc.assert(
    fc.property(anyLevel, anyMoves, (maze, moves) => {
      expect(faultsIn(maze, moves)).toEqual([]);
    }),
    { seed: 3, numRuns: 400, examples: ODD_LEVELS },
  );
});

test('every housed ghost gets out, and every eaten one gets home', () => {
  fc.assert(
    fc.property(anyLevel, anyMoves, (drawn, moves) => {
      const rules = { ...drawn.rules, playerStepMs: 500, ghostStepMs: 250, frightenedStepMs: 400 };
      const state = playMoves(startGame({ ...drawn, rules }), moves.slice(0, 20));
      // Off the board, the player can neither be caught nor stand in the way.
      Object.assign(state, {
        status: 'playing',
        cell: drawn.cells.length,
        wanted: NONE,
        direction: NONE,
        nextMoveAt: Infinity,
      });
      const until = state.time + 60_000 + 2000 * state.ghosts.length + 800 * drawn.cells.length;
      while (state.ghosts.length > 0 && state.time < until) playMoment(state, NONE);
      expect(
        state.ghosts.filter(
          ({ cell, mode, asleep }) =>
            mode !== 'hunting' || (state.board.houseOf[cell] > 0 && !asleep),
        ),
      ).toEqual([]);
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('a copy plays on as the original does, and leaves it alone', () => {
  fc.assert(
    fc.property(anyLevel, anyMoves, (maze, moves) => {
      let copy = startGame(maze);
      for (const move of moves) {
        const left = copy;
        copy = copyState(copy);
        step(left, 0);
        step(copy, keyOfMove(move));
      }
      expect(copy).toEqual(playMoves(startGame(maze), moves));
    }),
    { seed: 5, numRuns: 100 },
  );
});
