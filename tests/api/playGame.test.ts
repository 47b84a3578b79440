import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { botPlayer, generate, playGame, readMaze, replay, startGame } from '../../src/api';
import { playMoves } from '../../src/game/engine/replay';
import { startGame as startState } from '../../src/game/engine/start';
import { HOLE, tileNow } from '../../src/game/engine/tilesNow';
import { TILES } from '../../src/game/level/tiles';
import { smallGadgetMaze } from '../support/gadgetMazes';
import { anyLevel, anyMoves } from '../support/mazes';

const anyMaze = fc.oneof(
  anyLevel,
  fc.nat().map((random) => smallGadgetMaze({ random })),
);
const forAnyGame = (check) =>
  fc.assert(fc.property(anyMaze, anyMoves, check), { seed: 1, numRuns: 200 });
const pressing =
  (moves) =>
  ({ turn }) =>
    moves[turn - 1] ?? '-';

const ARCADE = generate({ seed: 2 });
const CROSS = readMaze('rules: puzzle\n\n###_###\n#__G__#\n###_###\n###_###\n#P___.#');
const CROWD = readMaze(
  `ghostStepMs: 20\nlives: 3\n\nP${'.'.repeat(29)}\n${'#'.repeat(29)}.\n${'.'.repeat(30)}\n${'G'.repeat(30)}`,
);

test('a ghost function that leaves every choice to the engine changes nothing', () => {
  const check = (maze, moves) => {
    const options = { player: pressing(moves), patience: 60 };
    const outcome = playGame(maze, { ...options, ghost: () => '-' });
    expect(outcome).toEqual(playGame(maze, options));
    const { status, timeMs, score, pelletsLeft } = replay(maze, outcome.moves);
    expect(outcome).toMatchObject({ timeMs, score, pelletsLeft });
    expect(outcome.status).toBe(status === 'playing' ? 'stalled' : status);
  };
  forAnyGame(check);
  check(CROWD, 'R');
});

test('the bot plays when no player is given, and a seed gives one game, which replays', () => {
  const games = [1, 2, 3, 4].map((seed) => playGame(ARCADE, { seed }));
  expect(new Set(games.map(({ moves }) => moves)).size).toBe(4);
  games.forEach((game, at) => {
    expect(game.score).toBeGreaterThan(500);
    expect(playGame(ARCADE, { seed: at + 1, ghost: () => '-' })).toEqual(game);
    expect(replay(game.maze, game.moves)).toMatchObject({ score: game.score, status: game.status });
  });
});

test('our bot is a player function, which can be used again, wrapped, or asked now and then', () => {
  const bot = botPlayer(3);
  const usual = playGame(ARCADE, { seed: 3 });
  expect(playGame(ARCADE, { seed: 3, player: bot })).toEqual(usual);
  expect(playGame(ARCADE, { seed: 3, player: (view, copy) => bot(view, copy) })).toEqual(usual);
  const player = (view, copy) => (view.turn < 4 ? 'L' : bot(view, copy));
  expect(playGame(readMaze('#___P...#'), { player }).status).toBe('won');
});

test('a ghost goes where it is told, and turns back only in a dead end', () => {
  const asked = [];
  const ghost = ({ ghosts }, index, ways) => {
    asked.push(`${ghosts[index].x},${ghosts[index].y} ${ways.join('')}`);
    return ways.includes('U') ? 'U' : ways[0];
  };
  playGame(CROSS, { player: () => '-', ghost, patience: 5 });
  expect(asked).toEqual(['3,1 RUD', '3,0 D', '3,1 RLD', '4,1 R']);
});

test('an illegal way is counted, and the ghost moves as the built-in one would', () => {
  const options = { player: () => '-', patience: 2 };
  const seen = [];
  const player = ({ ghosts: [{ x, y }] }) => (seen.push([x, y]), '-');
  expect(playGame(CROSS, { ...options, player, ghost: () => 'L' }).illegalGhostMoves).toBe(1);
  expect(seen.at(-1)).toEqual(replay(CROSS, '--').steps[1].slice(2));
});

test('only a ghost that is awake and hunting is asked', () => {
  let others = 0;
  const ghost = ({ ghosts }, index, ways) => {
    expect(ghosts[index]).toMatchObject({ mode: 'hunting', asleep: false });
    others += ghosts.filter(({ mode }) => mode !== 'hunting').length;
    return ways.at(-1);
  };
  playGame(ARCADE, { ghost });
  expect(others).toBeGreaterThan(0);
  const never = vi.fn();
  playGame(readMaze('rules: classic\n\n#P.____Z_#G#'), { ghost: never });
  expect(never).not.toHaveBeenCalled();
});

test('an answer that is no move names the turn', () => {
  expect(() => playGame(CROSS, { player: ({ turn }) => (turn < 3 ? 'R' : 'right') })).toThrow(
    'On turn 3 the player function returned "right"',
  );
  expect(() => playGame(CROSS, { ghost: async () => 'R' })).toThrow(
    'On turn 2 the ghost function returned [object Promise]',
  );
});

test('a player that never eats is called off', () => {
  const outcome = playGame(readMaze('#P.#'), { player: () => 'L' });
  expect([outcome.status, outcome.moves.length]).toEqual(['stalled', 222]);
});

test('trying moves on copies, and changing views, leave the game alone', () => {
  const { moves, score } = playGame(ARCADE);
  const player = (view, copy) => {
    copy().step('U');
    view.player.x = view.ghosts[0].x = 0;
    return pressing(moves)(view);
  };
  expect(playGame(ARCADE, { player })).toMatchObject({ moves, score });
  const view = startGame(ARCADE).view();
  expect(() => (view.rows[0] = '')).toThrow(TypeError);
  expect(() => view.player.ways.pop()).toThrow(TypeError);
});

test('a stepped game and its copies show what the engine holds', () => {
  forAnyGame((maze, moves) => {
    let game = startGame(maze);
    const [first, opening] = [game, structuredClone(game.view())];
    for (const [at, move] of moves.split('').entries()) {
      (game = game.copy()).step(move);
      if (at % 3 === 0) game.view();
    }
    const state = playMoves(startState(maze), moves);
    const tiles = Array.from(maze.cells, (_, cell) => tileNow(state, cell));
    const view = game.view();
    expect(view.rows.join('')).toBe(
      tiles.map((tile) => (tile === HOLE ? 'O' : TILES[tile].char)).join(''),
    );
    expect([view.player, ...view.ghosts].map(({ x, y }) => y * view.width + x)).toEqual(
      [state, ...state.ghosts].map(({ cell }) => cell),
    );
    expect([game.status, game.score]).toEqual([state.status, state.score]);
    expect(first.view()).toEqual(opening);
  });
});
