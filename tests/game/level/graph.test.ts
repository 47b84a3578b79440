import { expect, test } from 'vitest';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { LEFT, NONE, RIGHT } from '../../../src/game/geometry';
import { distancesFrom, distancesTo, Graph, graphOf } from '../../../src/game/level/graph';
import { draft, level } from '../../support/mazes';

const without = ({ exits }, cell, direction) => new Graph(exits.with(cell * 4 + direction, NONE));

test('with a one-way step, the way to a cell is not the way back', () => {
  const ring = without(graphOf(draft('tunnels: on', 'P....'), 'player'), 1, LEFT);
  expect([...distancesFrom(ring, [0])]).toEqual([0, 1, 2, 2, 1]);
  expect([...distancesTo(ring, [0])]).toEqual([0, 4, 3, 2, 1]);
});

test.each([
  ['the long way round', 'on', 6],
  ['at once when there is no way', 'off', 1],
])('eyes get home %s', (_, tunnels, moves) => {
  const rules = ['eaten: home', `tunnels: ${tunnels}`, 'playerStepMs: 100', 'ghostStepMs: 200'];
  const state = startGame(level(...rules, '########', 'P.____G_', '########'));
  const [home] = state.board.level.ghosts.map(({ cell }) => cell);
  state.board.graphs.eyes = without(state.board.graphs.eyes, home - 1, RIGHT);
  Object.assign(state.ghosts[0], { mode: 'eyes', cell: home - 2 });
  playMoves(state, '-'.repeat(moves - 1));
  expect(state.ghosts[0].mode).toBe('eyes');
  expect(playMoves(state, '-').ghosts[0]).toMatchObject({ mode: 'hunting', cell: home });
});
