import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../../../src/game/engine/start';
import { isGhost, Tile } from '../../../src/game/level/tiles';
import { Run } from '../../../src/game/run/run';
import { PlayTile } from '../../../src/ui/board/tileArt';
import { ShownTiles, tileToShow } from '../../../src/ui/play/shownTiles';
import { anyLevel, anyMoves, level } from '../../support/mazes';

const ACTORS = new Set([Tile.player, ...Object.values(Tile).filter(isGhost)]);

function playing(moves, ...lines) {
  const run = new Run(startGame(level('rules: classic', 'playerStepMs: 100', ...lines)), moves);
  const shown = new ShownTiles(run.state);
  shown.follow(run, true);
  return { run, shown, cells: shown.grid.cells };
}

test('what is shown follows a game to any time, forwards or back, naming each cell that changed', () => {
  const anyTimes = fc.array(fc.nat(6000), { minLength: 8, maxLength: 16 });
  fc.assert(
    fc.property(anyLevel, anyMoves, anyTimes, (maze, moves, times) => {
      const run = new Run(startGame(maze), moves);
      const shown = new ShownTiles(run.state);
      const { cells } = shown.grid;
      for (const time of times) {
        const before = cells.slice();
        run.seek(time);
        const changed = shown.follow(run, true);
        expect(changed.toSorted((a, b) => a - b)).toEqual(
          [...cells.keys()].filter((cell) => cells[cell] !== before[cell]),
        );
        expect(cells.map((tile) => (ACTORS.has(tile) ? Tile.floor : tile))).toEqual(
          cells.map((_, cell) => tileToShow(run.state, cell)),
        );
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});

test.each([
  ['a key', 'PK .', 'R', { 1: Tile.floor }],
  ['a lock', 'PK@.', 'RR', { 2: Tile.floor }],
  ['a treat', 'P$ .', 'R', { 1: Tile.floor }],
  ['cracked floor', 'P/ .', 'RR', { 1: PlayTile.hole }],
  ['a switch', 'P!=+.', 'R', { 1: PlayTile.thrownSwitch, 2: Tile.openGate, 3: Tile.shutGate }],
  ['the last pellet', 'P. W', 'R', { 1: Tile.floor, 3: Tile.wayOut }],
])('%s does its work only once the player is seen to arrive', (_, row, moves, changes) => {
  const { run, shown, cells } = playing(moves, row);
  run.advanceTo(moves.length * 100 - 101);
  shown.follow(run, true);
  run.advanceTo(moves.length * 100 - 90);
  expect(shown.follow(run, false)).toEqual([]);
  expect(Object.fromEntries(shown.follow(run, true).map((at) => [at, cells[at]]))).toEqual(changes);
});

test('gadgets go back as they began after a catch has been shown, and not before', () => {
  const { run, shown, cells } = playing('RRRRRRRR', 'lives: 2', '.PK/     A');
  for (let time = 0; !run.caught; time += 20) {
    run.advanceTo(time);
    shown.follow(run, true);
  }
  expect([cells[2], cells[3]]).toEqual([Tile.floor, PlayTile.hole]);
  run.carryOn();
  shown.follow(run, true);
  expect([cells[2], cells[3]]).toEqual([Tile.key, Tile.cracked]);
});

test('going back and taking another pellet between two frames shows both changes', () => {
  const { run, shown, cells } = playing('R', '..P..');
  run.advanceTo(50);
  shown.follow(run, true);
  run.seek(-1);
  run.follow('L');
  run.advanceTo(50);
  shown.follow(run, true);
  expect([cells[1], cells[3]]).toEqual([Tile.floor, Tile.pellet]);
});

test('a board laid out afresh in mid-step does not bring back what was eaten', () => {
  const { run } = playing('RRL', '#P...#');
  run.advanceTo(210);
  expect(run.state.cell).toBe(2);
  const shown = new ShownTiles(run.state);
  shown.follow(run, false);
  expect(shown.grid.cells[2]).toBe(Tile.floor);
});

test('a seek to mid-step does not keep what was eaten on the way', () => {
  const { run, shown, cells } = playing('RRL', '#P...#');
  run.seek(210);
  shown.follow(run, false);
  expect(cells[2]).toBe(Tile.floor);
});
