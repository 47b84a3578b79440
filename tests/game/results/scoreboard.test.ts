import { expect, test } from 'vitest';
import { playMoves } from '../../../src/game/engine/replay';
import { startGame } from '../../../src/game/engine/start';
import { readCode } from '../../../src/game/link/code';
import { writeCode } from '../../../src/game/link/writeCode';
import { packRunOf } from '../../../src/game/results/packRun';
import {
  entriesOf,
  MOST_ENTRIES,
  MOST_MOVES,
  standingsOf,
  withEntries,
} from '../../../src/game/results/scoreboard';
import { level } from '../../support/mazes';

const entry = (name, timeMs, moves = 'R'.repeat(timeMs ?? 1)) => ({
  name,
  timeMs,
  moves,
  score: 0,
});
const names = (entries) => entries.map(({ name }) => name);

test('a run counts once, but two people may play alike', () => {
  const board = withEntries(
    [entry('', 5), entry('Di')],
    [entry('Bo', 5), entry('Amy', 5), entry('Bo', 5), entry('', 2)],
  );
  expect(names(board)).toEqual(['', 'Bo', 'Amy', 'Di']);
});

test('a full board drops second runs before anybody’s only one', () => {
  const crowd = Array.from({ length: MOST_ENTRIES - 1 }, (_, at) => entry(`P${at}`, 10 + at));
  const board = withEntries(crowd, [entry('Amy', 1), entry('Amy', 2)]);
  expect(board).toEqual([entry('Amy', 1), ...crowd]);
  expect(names(withEntries(board, [entry('Slow', 999)]))).toEqual(names(board));
  expect(names(withEntries([entry('Amy', 1)], [entry('Long', MOST_MOVES)]))).toEqual(['Amy']);
});

test('one’s own best takes its place, once', () => {
  const board = [entry('Amy', 3), entry('Bo', 5), entry('Cy', 9), entry('Di')];
  const places = (nickname) =>
    standingsOf(board, 5, nickname).map(({ place, isOwn }) => (isOwn ? `${place}*` : place));
  expect(places('')).toEqual([1, 2, '2*', 4, undefined]);
  expect(places('Bo')).toEqual([1, '2*', 3, undefined]);
});

test('a win on carried lives replays from a link, if they could be earned, but is not for racing', () => {
  const maze = level('lives: 1', '#########', '#.P____G#', '#########');
  const played = startGame(maze, { score: 700, lives: 3 });
  let moves = '';
  while (played.status === 'playing') {
    moves += played.deaths === 0 ? 'R' : 'L';
    playMoves(played, moves.at(-1));
  }
  const { timeMs, score, ...run } = packRunOf(maze, moves);
  expect([run.extraLives, timeMs, score]).toEqual([1, played.time, 10]);
  const sent = (drafts, runs) =>
    readCode(writeCode({ kind: 'pack', name: '', drafts, results: { name: 'Amy', runs } }));
  const lender = level('lives: 3', '#P.#');
  const read = sent([lender, maze], [undefined, run]);
  expect(read.ends[1]).toEqual({ status: 'won', time: timeMs, score });
  const unearned = [
    sent([maze], [run]),
    sent([maze, maze], [undefined, run]),
    sent([lender, maze], [undefined, { ...run, extraLives: 2 }]),
  ];
  expect(unearned.map(({ ends }) => ends.at(-1).status)).toEqual(['lost', 'lost', 'lost']);
  expect(entriesOf(read)).toEqual([]);
});
