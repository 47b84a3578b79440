import { expect, test } from 'vitest';
import { step } from '../../../src/game/engine/engine';
import { keyOfMove, playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { HOLE, tileNow } from '../../../src/game/engine/tilesNow';
import { Tile } from '../../../src/game/level/tiles';
import { level } from '../../support/mazes';

// The reference games have one life, and no power pellets, doors, tunnels or time limit.
const puzzle = (...lines) => startGame(level('rules: puzzle', ...lines));

function eventsOf(state, moves) {
  const heard = [];
  for (const move of moves) step(state, keyOfMove(move), ({ type }) => heard.push(type));
  return heard;
}

test('each gadget tells of itself', () => {
  expect(eventsOf(puzzle('P1#1>K@!=/~$.W'), 'R'.repeat(11)).join(' ')).toBe(
    'portal arrow key unlock switch crack slide treat pellet wayOpens won',
  );
  expect(eventsOf(puzzle('P.W#U_', '_#Z###'), 'R-')).toEqual(['pellet', 'wayOpens', 'wake']);
  expect(eventsOf(puzzle('PW#U_'), '---')).toEqual(['patrol']);
});

test('a lost life puts gadgets back, and leaves pellets and treats eaten', () => {
  const state = playMoves(puzzle('lives: 2', 'P.$KK@/!___Z#_', '########W_=#__'), 'RRRRRRR');
  const tiles = () => [1, 2, 3, 5, 6, 24].map((cell) => tileNow(state, cell));
  expect([tiles(), state.keysHeld]).toEqual([[0, 0, 0, 0, HOLE, Tile.openGate], 1]);
  playMoves(state, 'RRRR');
  expect(state).toMatchObject({ lives: 1, keysHeld: 0, score: 110, ghosts: [{ asleep: true }] });
  expect(tiles()).toEqual([0, 0, Tile.key, Tile.lock, Tile.cracked, Tile.shutGate]);
});

test.each([
  [300, 'won'],
  [299, 'lost'],
])('with a limit of %i ms, three steps have %s, whatever the lives', (limit, status) => {
  expect(playMoves(puzzle('lives: 3', `timeLimitMs: ${limit}`, 'P...'), 'RRR').status).toBe(status);
});

test('keys pressed on ice are remembered in a chase, and not by turns', () => {
  const rows = ['P~~_.', '###.#'];
  expect(playMoves(startGame(level('rules: classic', ...rows)), 'RD--').cell).toBe(8);
  expect(playMoves(puzzle(...rows), 'RD--').cell).toBe(3);
});

test('contact is checked on the portal entered, for the player and for a ghost', () => {
  const entering = puzzle('P1#1.#Z');
  entering.ghosts[0].cell = 1;
  expect(playMoves(entering, 'R')).toMatchObject({ status: 'lost', cell: 1 });
  expect(playMoves(puzzle('.P1#U1#'), 'R-')).toMatchObject({ status: 'lost', cell: 5 });
});

test('a frightened sleeper sleeps on, and can be eaten', () => {
  const state = playMoves(puzzle('P*___Z.'), 'R--');
  expect(state.ghosts[0]).toMatchObject({ mode: 'frightened', asleep: true, cell: 5 });
  expect(eventsOf(state, 'RRRR')).toContain('ghost');
});

test('sleepers and patrollers neither scatter nor turn back for a wave', () => {
  const hall = '_'.repeat(80);
  const state = startGame(level('rules: arcade', 'tunnels: off', `U${hall}#P.`));
  expect(playMoves(state, '-'.repeat(60)).ghosts[0].cell).toBe(56);
  const woken = startGame(level('rules: arcade', 'tunnels: off', '.____', 'P_Z#_'));
  expect(playMoves(woken, '------').deaths).toBe(1);
});

test('eyes pass barriers on their way home', () => {
  const state = puzzle('eaten: home', 'P.#_=@<A');
  Object.assign(state.ghosts[0], { mode: 'eyes', cell: 3 });
  expect(playMoves(state, '----').ghosts[0]).toMatchObject({ mode: 'hunting', cell: 7 });
});

test('a house is found with barriers as floor, and its ghost passes them on the way out', () => {
  const state = puzzle('P._@_-=G');
  expect([...state.board.houseOf]).toEqual([0, 0, 0, 0, 0, 1, 1, 1]);
  expect(playMoves(state, '-'.repeat(9)).ghosts[0].cell).toBe(4);
});

test('a first chaser does not hurry in a maze that never had pellets', () => {
  const state = playMoves(startGame(level('rules: arcade', 'PW#A_#')), '-');
  expect(state.ghosts[0].nextMoveAt).toBe(141);
});
