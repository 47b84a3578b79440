import { describe, expect, test } from 'vitest';
import { step } from '../../../src/game/engine/engine';
import { keyOfMove, playMoves, readMoves, traceReplay } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { targetOf } from '../../../src/game/engine/targets';
import { level } from '../../support/mazes';
import { worded } from '../../support/words';

const play = (moves, ...lines) => playMoves(startGame(level(...lines)), moves);
const wait = (steps) => '-'.repeat(steps);
const modes = (state) => state.ghosts.map(({ mode }) => mode);

function eventsOf(moves, ...lines) {
  const state = startGame(level(...lines));
  const events = [];
  for (const move of moves) step(state, keyOfMove(move), (event) => events.push(event));
  return events;
}

describe('turning', () => {
  const maze = ['######', '#P  .#', '###.##', '######'];
  test('buffered goes on until the turn opens', () => {
    expect(traceReplay(level(...maze), 'RD-').steps).toEqual([
      [2, 1],
      [3, 1],
      [3, 2],
    ]);
  });
  test('direct stops at a wall', () => {
    expect(traceReplay(level('turning: direct', ...maze), 'RD-').steps).toEqual([
      [2, 1],
      [2, 1],
      [2, 1],
    ]);
  });
});

describe('power', () => {
  const hall = '#.  P*     G#';
  test('a fright lasts frightMs, and another pellet restarts it', () => {
    const rows = ['frightMs: 1000', '#.#G#', '#.###', '#P**#'];
    expect(modes(play(`R${wait(8)}`, ...rows))).toEqual(['frightened']);
    expect(modes(play(`R${wait(9)}`, ...rows))).toEqual(['hunting']);
  });

  test('an eaten ghost scores 200 and rests on the farthest pellet cell until the fright ends', () => {
    const state = play(`R${wait(5)}`, hall);
    expect(state).toMatchObject({ score: 250, ghosts: [{ cell: 1, mode: 'resting' }] });
    expect(playMoves(state, wait(70)).ghosts[0]).toMatchObject({ cell: 1, mode: 'resting' });
    expect(modes(playMoves(state, wait(2)))).toEqual(['hunting']);
  });

  test('a ghost on a power pellet catches before it is eaten', () => {
    expect(play('R', '#.P*G#')).toMatchObject({ status: 'lost', score: 0 });
  });

  test('with eaten: home the chain doubles up to 1600', () => {
    const events = eventsOf(
      `R${wait(12)}`,
      'eaten: home',
      'frightenedStepMs: 9000',
      '#.P*    GGGGG  #',
    );
    expect(events.filter(({ type }) => type === 'ghost').map(({ points }) => points)).toEqual([
      200, 400, 800, 1600, 1600,
    ]);
  });

  test('eyes do not revive under the player', () => {
    const state = play(
      `R${wait(120)}`,
      'eaten: home',
      'frightenedStepMs: 9000',
      'ghostStepMs: 5000',
      '#   P*     G#',
      '#.###########',
    );
    expect(state).toMatchObject({
      status: 'playing',
      cell: 11,
      ghosts: [{ cell: 11, mode: 'eyes' }],
    });
    expect(modes(playMoves(state, `L${wait(20)}`))).toEqual(['hunting']);
  });
});

test('with lives left, actors return to their starts and pellets stay eaten', () => {
  expect(play('R--', 'lives: 2', '#.P..  G#')).toMatchObject({
    status: 'playing',
    lives: 1,
    cell: 2,
    pelletsLeft: 1,
    ghosts: [{ cell: 7 }],
  });
});

test('tunnels wrap, with contact across the seam', () => {
  expect(play('L', 'tunnels: on', 'P#.').status).toBe('won');
  expect(play('-', 'tunnels: on', 'P.#G')).toMatchObject({ status: 'lost', time: 0 });
});

test('ghosts leave a house two seconds apart, and stay out', () => {
  const state = startGame(
    level('#######', '#P#...#', '#.#.#.#', '#.....#', '###-###', '##GGG##', '#######'),
  );
  const { houseOf } = state.board;
  state.lives = 99;
  const firstMoves = state.ghosts.map(({ releaseAt }) => releaseAt);
  expect(firstMoves).toEqual([0, 2000, 4000]);
  playMoves(state, wait(8));
  expect(state.ghosts.map(({ cell }) => houseOf[cell] > 0)).toEqual([false, true, true]);
});

describe('targets', () => {
  const hall = (...header) =>
    startGame(
      level(
        'lineup: arcade',
        ...header,
        'G.G.G.G......',
        ...Array(8).fill('.'.repeat(13)),
        '.........P...',
      ),
    );
  const targets = (state) => state.ghosts.map((_, index) => targetOf(state, index));

  test('each personality has its own', () => {
    expect(targets(hall())).toEqual([
      { x: 9, y: 9 },
      { x: 13, y: 9 },
      { x: 22, y: 18 },
      { x: 9, y: 9 },
    ]);
  });
  test('facing up, ahead is as far left as up; up close, the shy one retreats', () => {
    const state = Object.assign(hall(), { direction: 1, cell: 5 * 13 + 9 });
    expect(targets(state).slice(1)).toEqual([
      { x: 5, y: 1 },
      { x: 14, y: 6 },
      { x: 0, y: 9 },
    ]);
  });
  test('scattering ghosts head for their corners', () => {
    expect(targets(hall('scatter: on'))).toEqual([
      { x: 12, y: 0 },
      { x: 0, y: 0 },
      { x: 12, y: 9 },
      { x: 0, y: 9 },
    ]);
  });
  test('in the classic line-up only the fourth ghost wanders', () => {
    expect(level('P.GGGGG').ghosts.map(({ behaviour }) => behaviour)).toEqual([
      'chaser',
      'chaser',
      'chaser',
      'wanderer',
      'chaser',
    ]);
  });
});

describe('scatter', () => {
  const rows = ['scatter: on', 'playerStepMs: 1000', 'frightMs: 3000', '#.P*#G#'];
  const waveChanges = (moves) => {
    const state = startGame(level(...rows));
    return Array.from(moves).flatMap((move) => {
      const { wave } = state;
      step(state, keyOfMove(move));
      return state.wave === wave ? [] : [state.time / 1000];
    });
  };
  test('waves last 7, 20, 7, 20, 5, 20 and 5 seconds', () => {
    expect(waveChanges(wait(200))).toEqual([7, 27, 34, 54, 59, 79, 84]);
  });
  test('the clock stops during a fright', () => {
    expect(waveChanges(`R${wait(12)}`)).toEqual([10]);
  });
  test('with a twelfth of the pellets left the first chaser speeds up', () => {
    const state = play(`R${wait(10)}`, 'scatter: on', '#P............#G#');
    const before = state.ghosts[0].nextMoveAt;
    expect(playMoves(state, 'L-').ghosts[0].nextMoveAt - before).toBe(189);
  });
});

test('fruit appears on the start at 29% and 70%, for 9.5 seconds', () => {
  const rows = ['fruit: on', '#P..........#'];
  expect(play('R-', ...rows).fruitUntil).toBe(0);
  expect(play('R--', ...rows).fruitUntil).toBe(260 + 9500);
  expect(play('R--L--', ...rows).score).toBe(130);
  expect(play('R------', ...rows).fruitUntil).toBe(780 + 9500);
});

test('10,000 points earn a life, only where there is more than one', () => {
  const lives = (count) =>
    playMoves(startGame(level(`lives: ${count}`, '#P...#'), { score: 9990, lives: 1 }), 'R-').lives;
  expect([lives(1), lives(3)]).toEqual([1, 2]);
});

test('typed moves are checked', () => {
  expect(readMoves('ru l\n-').moves).toBe('RUL-');
  expect(worded(readMoves('RX').problem).message).toBe(
    'Move 2 is "X"; moves are R, U, L, D and -.',
  );
  expect(readMoves(wait(200_000)).ok).toBe(true);
  expect(readMoves(wait(200_001)).problem.code).toBe('replay-too-long');
});
