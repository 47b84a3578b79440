import { expect, test } from 'vitest';
import {
  botPlayer,
  generate,
  MazeError,
  playGame,
  readLink,
  readMaze,
  replay,
  solve,
  startGame,
  writeLink,
  writeMaze,
} from '../../src/api';
import { api } from '../../src/messages/en/api';
import { cli } from '../support/cli';
import { smallGadgetMaze } from '../support/gadgetMazes';

const printed = async (line, input) => (await cli(line, input)).out;

function thrownBy(action) {
  try {
    return action();
  } catch (thrown) {
    return thrown;
  }
}

const HALL = readMaze('#P..#');

test.each(['#P*..G#', '#PG.#'])(
  'solve and replay give what the commands print for %s',
  async (text) => {
    const json = async (line) => JSON.parse(await printed(`${line} - --json`, text));
    expect(solve(readMaze(text))).toEqual({
      ...(await json('solve')),
      verdictMs: expect.any(Number),
    });
    expect(replay(readMaze(text), 'r r-')).toEqual(await json('replay --moves=RR-'));
  },
);

test.each(['', '#P.#.#', '#..#', '#P.\u2603#', '#m=1abcdefgh'])(
  '%j throws the problems that check prints',
  async (text) => {
    const error = thrownBy(() => readMaze(text));
    expect(error).toBeInstanceOf(MazeError);
    const { problems } = JSON.parse(await printed('check - --json', text));
    expect(error.problems.map(({ code, cells }) => [code, cells])).toEqual(
      problems.map(({ code, cells }) => [code, cells]),
    );
    // Each may go on to give its own advice.
    expect(problems[0].message).toContain(error.message.replace(` ${api.needsLegend}`, ''));
    expect(error.message).not.toBe('');
  },
);

test('generate makes what the command does, and its text reads back', async () => {
  const small = generate({ width: 11, height: 11, seed: 4 });
  expect(writeMaze(small)).toBe(await printed('generate --width 11 --height 11 --seed 4'));
  expect(readMaze(writeMaze(small))).toEqual(small);
  expect(writeMaze(generate({ depth: 12 }))).toBe(await printed('generate --depth 12 --seed 1'));
});

test('links hold a maze, a challenge or a pack', async () => {
  const base = 'https://example.org/mazes/';
  expect(`${writeLink(HALL, { base })}\n`).toBe(await printed(`link - --base ${base}`, '#P..#'));
  expect(readMaze(writeLink(HALL))).toEqual(HALL);
  for (const moves of ['RR', 'L', 'RRRR', ''])
    expect(readLink(writeLink(HALL, { moves, name: 'Amy' }))).toEqual({
      mazes: [HALL],
      moves,
      name: 'Amy',
    });
  const mazes = [HALL, readMaze('#.P#')];
  expect(readLink(writeLink(mazes, { name: 'Week 1' }))).toEqual({ mazes, name: 'Week 1' });
});

test('one maze cannot be changed, so it cannot change the rules of the next', () => {
  for (const maze of [readMaze('#P.#'), playGame(HALL).maze]) {
    expect(() => (maze.rules.lives = 7)).toThrow(TypeError);
    expect(() => (maze.width = 7)).toThrow(TypeError);
  }
});

test('by turns a route waits and slides with -, and never presses into a wall', () => {
  const slide = readMaze('rules: puzzle\n\n#.~~P#');
  expect(solve(slide).moves).toBe('L--');
  let waits = 0;
  for (let random = 0; random < 150; random++) {
    const maze = smallGadgetMaze({ random });
    if (maze.rules.clock !== 'turns') continue;
    const { moves, attempt, timeMs } = solve(maze, { budgetMs: 0 });
    const end = replay(maze, moves ?? attempt);
    expect(end.status === 'won' ? end.timeMs : null).toBe(timeMs);
    const player = (view) => {
      const move = (moves ?? attempt)[view.turn - 1] ?? '-';
      expect([...view.player.ways, '-']).toContain(move);
      waits += +(move === '-' && moves !== null);
      return move;
    };
    playGame(maze, { player });
  }
  expect(waits).toBeGreaterThan(0);
});

const SWARM = readMaze(`playerStepMs: 5000\nghostStepMs: 20\n\nP.#${'G'.repeat(100)}`);

test.each([
  [() => readMaze(Buffer.from('#P.#')), TypeError, 'Expected a string'],
  [() => readMaze(writeLink([HALL, HALL])), MazeError, 'pack of 2 mazes'],
  [() => solve('#P.#'), TypeError, 'as readMaze gives'],
  [() => startGame(), TypeError, 'got undefined'],
  [() => solve(HALL, { budgetMs: NaN }), RangeError, 'budgetMs'],
  [() => replay(HALL, 'RX'), MazeError, 'X'],
  [() => startGame(HALL).step(''), TypeError, 'A move is'],
  [() => playGame(HALL, { seed: -1 }), RangeError, 'seed'],
  [() => playGame(HALL, { patience: 0 }), RangeError, 'patience'],
  [
    () => playGame(HALL, () => 'L'),
    TypeError,
    '{ player, ghost, seed, patience }, but got a function',
  ],
  [() => playGame(HALL, { ghosts: () => 'L' }), TypeError, 'no option "ghosts"'],
  [() => playGame(HALL, { player: 'R' }), TypeError, 'player takes a function'],
  [() => playGame(HALL, { ghost: 'R' }), TypeError, 'ghost takes a function'],
  [() => botPlayer(0.5), RangeError, 'seed'],
  [() => solve(HALL, 500), TypeError, 'budgetMs'],
  [() => generate(7), TypeError, 'seed'],
  [() => generate({ rules: 'classic' }), TypeError, 'preset'],
  [() => writeLink(HALL, 'https://example.org/'), TypeError, 'base'],
  [() => writeLink(HALL, { base: 'http://[' }), TypeError, 'full address'],
  [() => readMaze('1,1,1,1\n1,0,2,1\n1,0,0,1\n1,1,1,1'), MazeError, '--legend guess'],
  [() => generate({ width: 4 }), MazeError, 'from 9 to 128'],
  [() => generate({ width: 20.5 }), RangeError, 'width'],
  [() => generate({ style: 'wavy' }), RangeError, 'rings'],
  [() => generate({ gadgets: 'key' }), TypeError, 'array'],
  [() => generate({ depth: 80, width: 5, height: 5 }), MazeError, 'Make it 10 × 10'],
  [() => writeLink([]), RangeError, 'from 1 to 100'],
  [() => writeLink([HALL], { moves: 'R' }), TypeError, 'one maze'],
  [() => writeLink([HALL], { name: 'n'.repeat(101) }), MazeError, '100 characters'],
  [() => writeLink(HALL, { base: 'example.org' }), TypeError, 'full address'],
  [() => writeLink(SWARM, { moves: '-'.repeat(2401) }), MazeError, 'at most 2400 steps'],
])('wrong use %# is refused', (action, kind, words) => {
  const error = thrownBy(action);
  expect(error).toBeInstanceOf(kind);
  expect(error.message).toContain(words);
});
