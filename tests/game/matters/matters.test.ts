import { expect, test } from 'vitest';
import { step } from '../../../src/game/engine/engine';
import { keyOfMove } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { copyState } from '../../../src/game/engine/state';
import { Tile } from '../../../src/game/level/tiles';
import { partsOf, whatMatters } from '../../../src/game/matters/matters';
import { winWithout, winWithoutFright } from '../../../src/game/matters/skipping';
import { finish } from '../../../src/game/work';
import { fewestSteps, smallGadgetMaze, tally } from '../../support/gadgetMazes';
import { level, levelOf } from '../../support/mazes';

const EFFORT = { proof: 150_000 };
const MAZES = 400;
const puzzle = (...rows) => level('rules: puzzle', '', ...rows);

function answersOf(maze, moves = '') {
  const found = [];
  finish(whatMatters({ draft: maze, moves }, (answer) => found.push(answer)));
  return partsOf(maze).map(({ kind }, at) => [kind, found[at].answer, found[at].moves]);
}

test('a key with a way round its lock can be skipped, by the shortest such route', () => {
  expect(answersOf(puzzle('KP@W', '#___'))).toEqual([['key', 'skippable', 'DRRU']]);
  expect(answersOf(puzzle('KP@W'))).toEqual([['key', 'needed', undefined]]);
});

test('each part is judged alone, and a gadget as a whole', () => {
  const maze = puzzle('KPK', '#@#', '#W#');
  expect(answersOf(maze).map(([, answer]) => answer)).toEqual(['skippable', 'skippable']);
  expect(finish(winWithout(maze, 'key', EFFORT)).answer).toBe('needed');
});

test('one portal stands for its pair', () => {
  expect(finish(winWithout(puzzle('P1#1W'), [1], EFFORT)).answer).toBe('needed');
  expect(answersOf(puzzle('1P_W1'))).toEqual([['portal', 'skippable', 'RR']]);
});

test('what is avoided does not stop a slide, as a wall would', () => {
  expect(answersOf(puzzle('P~~!', '##W#'))).toEqual([['switch', 'needed', undefined]]);
});

test('a known route is taken only if it does skip', () => {
  const maze = puzzle('KP@W', '#___');
  expect(answersOf(maze, 'LRRR')[0][2]).toBe('DRRU');
  expect(answersOf(maze, 'DRLRRU')[0][2]).toBe('DRLRRU');
});

test('a fright is needed to pass a ghost, and not where the ghost is shut away', () => {
  expect(answersOf(level('#P*.  G.#'))).toEqual([['power', 'needed', undefined]]);
  expect(answersOf(level('#P*..#G#'))).toEqual([['power', 'skippable', 'RRR']]);
});

test('with too little work, nothing is claimed', () => {
  const room = Array.from({ length: 12 }, () => '.'.repeat(20));
  const maze = level('rules: classic', '', 'PK..................', ...room, '...................G');
  expect(finish(winWithout(maze, 'key', { proof: 1 }))).toEqual({ answer: 'undecided' });
});

/** Tries every key in the real maze. Undefined when there are too many states to say. */
function canWinAvoiding(maze, cells) {
  const seen = new Set();
  const queue = [startGame(maze)];
  const isTimed = maze.rules.timeLimitMs > 0 || maze.ghosts.length > 0;
  for (const state of queue) {
    if (seen.size > 600) return undefined;
    for (const key of [-1, 0, 1, 2, 3]) {
      const next = copyState(state);
      step(next, key);
      if (next.deaths > 0 || next.status === 'lost' || cells.includes(next.cell)) continue;
      if (next.status === 'won') return true;
      const clock = isTimed ? {} : { time: 0, nextMoveAt: 0, waveUntil: 0, fruitUntil: 0 };
      if (seen.size < seen.add(JSON.stringify({ ...next, ...clock, board: 0 })).size)
        queue.push(next);
    }
  }
  return false;
}

/** The cells that a route passes, if it wins with no life lost. */
function cellsOfWin(maze, moves) {
  const state = startGame(maze);
  const cells = Array.from(moves, (move) => (step(state, keyOfMove(move)), state.cell));
  return state.status === 'won' && state.deaths === 0 ? cells : undefined;
}

test('every answer agrees with brute force', () => {
  const chance = { random: 13 };
  const met = tally();
  const wrong = [];
  for (let made = 0; made < MAZES; made++) {
    const maze = smallGadgetMaze(chance);
    for (const { kind, cells } of partsOf(maze)) {
      const isPower = kind === 'power';
      const plain = isPower && levelOf({ ...maze, cells: maze.cells.with(cells[0], Tile.pellet) });
      const { answer, moves } = finish(
        isPower ? winWithoutFright(maze, cells[0], EFFORT) : winWithout(maze, cells, EFFORT),
      );
      if (answer === 'skippable') {
        const passed = cellsOfWin(maze, moves);
        const firstUse = passed.findIndex((cell) => cells.includes(cell));
        const isSpared = isPower
          ? firstUse === passed.length - 1 || cellsOfWin(plain, moves) !== undefined
          : firstUse < 0;
        if (!isSpared) wrong.push({ made, answer });
        met.add([`${kind} ${answer}`]);
        continue;
      }
      const steps = isPower ? fewestSteps(startGame(plain)) : undefined;
      const canWin = isPower ? steps && steps < Infinity : canWinAvoiding(maze, cells);
      if (canWin === undefined) continue;
      if (answer === 'needed' && canWin) wrong.push({ made, answer });
      if (answer === 'undecided' && !isPower) met.add(['undecided']);
      met.add([`${kind} ${answer}`]);
    }
  }
  expect(wrong).toEqual([]);
  const cases = ['key', 'switch', 'portal', 'power'].flatMap((kind) => [
    `${kind} needed`,
    `${kind} skippable`,
  ]);
  expect(met.rarerThan(5, cases)).toEqual([]);
  expect(met.rarerThan(MAZES / 20, ['undecided'])).toEqual(['undecided']);
}, 60_000);
