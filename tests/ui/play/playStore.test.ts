import { expect, test, vi } from 'vitest';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { DOWN, LEFT, RIGHT } from '../../../src/game/geometry';
import { challengeOf } from '../../../src/ui/play/challenge';
import { level } from '../../support/mazes';
import { game } from '../../support/playing';

const HALL = level(`#P${'.'.repeat(40)}#`);
const TRAP = level('#P..  G.#');

test.each([30, 60, 120, 144])('two seconds at %i Hz eat 16 pellets', (hertz) => {
  const { play, pass } = game(HALL);
  play().press(RIGHT);
  pass(2000, 1000 / hertz);
  expect(play().score).toBe(160);
});

test('a stalled frame is not made up for, and a pause stops the clock', () => {
  const { play, pass } = game(HALL);
  play().press(RIGHT);
  play().tick(60_000);
  play().pause();
  pass(1000);
  expect(play().run.clock).toBe(100);
});

test('a key pressed and gone between two steps still counts', () => {
  const { play, pass } = game(level('#P...#', '##.###'));
  play().press(RIGHT);
  pass(20);
  play().press(DOWN);
  pass(130);
  expect(play().run.moves).toBe('RD');
});

test('a catch plays out before the game is over, and the recording reaches it', () => {
  const { play, pass } = game(TRAP);
  play().press(RIGHT);
  pass(700);
  expect(play().phase).toBe('dying');
  pass(1200);
  expect(play().phase).toBe('lost');
  expect(playMoves(startGame(TRAP), play().run.moves).status).toBe('lost');
});

test('rewinding leaves a death behind, and marks the run as practice', () => {
  const { play, pass } = game(TRAP);
  play().press(RIGHT);
  pass(3000);
  play().setRewinding(true);
  pass(1000);
  play().setRewinding(false);
  expect(play()).toMatchObject({
    phase: 'beat',
    practice: true,
    assisted: true,
    lives: 1,
    score: 0,
  });
  play().press(LEFT);
  pass(750);
  expect(play().run.moves).toBe('L');
});

test('a tap on Rewind after a loss goes back a second, and otherwise no further than it was held', () => {
  const { play, pass } = game(level('#P.........        G.#'));
  const tap = () => {
    const from = play().run.clock;
    play().setRewinding(true);
    play().setRewinding(false);
    return from - play().run.clock;
  };
  play().press(RIGHT);
  pass(500);
  expect(tap()).toBe(1);
  pass(6000);
  expect(play().phase).toBe('lost');
  expect(tap()).toBe(1000);
  expect(play()).toMatchObject({ phase: 'beat', status: 'playing', lives: 1 });
});

test('another speed scales the clock, keeps the replay, and is practice', () => {
  const { play, pass } = game(HALL);
  play().setSpeed(0.5);
  play().press(RIGHT);
  pass(12_000);
  expect(play()).toMatchObject({
    phase: 'won',
    practice: true,
    assisted: false,
    run: { state: { time: 39 * 130 } },
  });
  expect(challengeOf(HALL, play())).toBeUndefined();
});

test('a real win is shared with its run', () => {
  const { play, pass } = game(HALL);
  play().press(RIGHT);
  pass(7000);
  expect(challengeOf(HALL, play())).toMatchObject({ kind: 'run', moves: `R${'-'.repeat(39)}` });
});

test('steering takes over from a guide', () => {
  const { play, pass } = game(HALL);
  play().guide('R'.repeat(40));
  pass(300);
  play().press(LEFT);
  pass(300);
  expect(play()).toMatchObject({ guided: false, practice: true, run: { moves: 'RRRL-' } });
});

test('Restart during the win animation shows the result, and only then starts again', () => {
  const { play, pass } = game(level('#P..#'));
  play().press(RIGHT);
  pass(200);
  expect(play()).toMatchObject({ phase: 'winning', status: 'won' });
  play().restart();
  expect(play()).toMatchObject({ phase: 'won', score: 20 });
  play().restart();
  expect(play()).toMatchObject({ phase: 'beat', status: 'playing', score: 0 });
});

test('a far seek is spread over frames, and a paused replay stays paused', () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  const { play, pass } = game(HALL, { script: '-'.repeat(1000) });
  play().pause();
  play().seek(100_000);
  expect(play().seekingTo).toBe(100_000);
  expect(play().run.clock).toBeLessThan(10_000);
  pass(1000);
  expect(play()).toMatchObject({ seekingTo: undefined, phase: 'paused', run: { clock: 100_000 } });
  clock.mockRestore();
});

test('a time limit counts down, and ends the game with no catch', () => {
  const { store, play, pass } = game(level('timeLimitMs: 2500', `#P${'.'.repeat(40)}#`));
  const phases = new Set();
  store.subscribe(({ phase }) => phases.add(phase));
  expect(play().secondsLeft).toBe(3);
  play().press(RIGHT);
  pass(1600);
  expect(play().secondsLeft).toBe(1);
  pass(2000);
  expect(play()).toMatchObject({ secondsLeft: 0, lives: 1, run: { timedOut: true } });
  expect([...phases]).toEqual(['playing', 'expiring', 'lost']);
});

test.each([7, 17, 33, 100])('a replay stops where its moves do, at %i ms a frame', (frameMs) => {
  const { play, pass } = game(HALL, { script: 'RRRRR' });
  pass(4000, frameMs);
  expect([play().phase, play().score]).toEqual(['paused', 50]);
});
