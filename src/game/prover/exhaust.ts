import { hasPellet, type GameState } from '../engine/state';
import { Tile } from '../level/tiles';
import { forEachSafeStep, movesOf, weightOf, type Trail } from './choices';
import type { Work } from './work';

export type Exhaustion =
  | { readonly outcome: 'won'; readonly moves: string }
  | { readonly outcome: 'caught'; readonly withinMs: number }
  | { readonly outcome: 'unsafe'; readonly cells: readonly number[] }
  /** Each pellet can be eaten, but no route eats them all. */
  | { readonly outcome: 'exclusive' }
  | { readonly outcome: 'undecided' };

const MEMORY_BYTES = 200_000_000;
/** Keeps relative times positive: nothing longer ago than this still has an effect. */
const PAST_MS = 8000;
const MODES = { hunting: 0, frightened: 1, resting: 2, eyes: 3 };

/**
 * Everything that bears on what can happen next, spelt out in full, so that two states share a key
 * only when they share a future. Times are relative; score, fruit and lives change no move.
 */
function keyOf(state: GameState, pellets: readonly number[]): string {
  const now = state.nextMoveAt;
  const until = (time: number) => (time === 0 ? 0 : time - now + PAST_MS);
  const parts = [
    state.cell,
    (state.direction + 1) * 8 + state.wave,
    state.random >>> 16,
    state.random,
    until(state.frightUntil) >>> 16,
    until(state.frightUntil),
    until(state.waveUntil) >>> 16,
    until(state.waveUntil),
  ];
  for (const [index, ghost] of state.ghosts.entries()) {
    const wait = Math.max(0, ghost.releaseAt - now + PAST_MS);
    const flags = (ghost.direction * 4 + MODES[ghost.mode]) * 2 + +ghost.mustReverse;
    const housed = state.board.houseOf[state.board.level.ghosts[index].cell] > 0;
    parts.push(ghost.cell, flags, ghost.nextMoveAt - now + PAST_MS);
    if (housed) parts.push(wait >>> 16, wait);
  }
  for (const word of pellets) parts.push(word >>> 15, word & 0x7fff);
  return String.fromCharCode(...parts);
}

/**
 * Visits every state that can be reached without losing a life, nearest first.
 *
 * Where plain pellets change nothing for the ghosts, it first searches with states that differ only
 * in plain pellets merged. That space is far smaller, and still shows every cell that can be reached
 * alive.
 */
export function* exhaust(start: GameState): Work<Exhaustion> {
  const { board } = start;
  const ghostsCountPellets =
    board.rules.scatter && board.firstChaser >= 0 && board.pelletCells.length >= 12;
  const power = board.pelletCells.filter((cell) => board.level.cells[cell] === Tile.power);
  if (!ghostsCountPellets && power.length <= 30) {
    const powerBits = (state: GameState) => [
      power.reduce((bits, cell) => bits * 2 + +hasPellet(state, cell), 0),
    ];
    const merged = yield* explore(start, powerBits);
    if (merged.outcome !== 'exclusive') return merged;
  }
  return yield* explore(start, (state) => state.pellets);
}

function* explore(
  start: GameState,
  pelletsOf: (state: GameState) => readonly number[],
): Work<Exhaustion> {
  const { board } = start;
  const weight = weightOf(start);
  const keyBytes = 120 + 2 * keyOf(start, pelletsOf(start)).length;
  const seen = new Set<string>();
  const reached = new Uint8Array(board.level.cells.length);
  let layer: { state: GameState; trail: Trail | undefined }[] = [
    { state: start, trail: undefined },
  ];
  let latestCatch = start.time;
  let canLinger = false;
  let unreached = board.pelletCells.filter((cell) => hasPellet(start, cell));
  const isMerged = pelletsOf(start) !== start.pellets;

  while (layer.length > 0) {
    const next: typeof layer = [];
    // A state met again at a later step may be a loop, so its routes have no known last moment.
    const seenNow = new Set<string>();
    let win: Trail | undefined;
    for (const [done, { state, trail }] of layer.entries()) {
      const caughtAt = forEachSafeStep(state, (child, key) => {
        reached[child.cell] = 1;
        if (child.status === 'won') win ??= { key, before: trail };
        const id = keyOf(child, pelletsOf(child));
        if (seenNow.has(id)) return;
        if (seen.has(id)) {
          canLinger = true;
          return;
        }
        seen.add(id);
        seenNow.add(id);
        next.push({ state: child, trail: { key, before: trail } });
      });
      if (win) return { outcome: 'won', moves: movesOf(win) };
      latestCatch = Math.max(latestCatch, caughtAt);
      if (seen.size * keyBytes + (layer.length + next.length) * weight * 100 > MEMORY_BYTES) {
        return { outcome: 'undecided' };
      }
      if (done % 64 === 63) yield 64 * 6 * weight;
    }
    yield (layer.length % 64) * 6 * weight;
    layer = next;
    unreached = unreached.filter((cell) => !reached[cell]);
    // Merged states prove nothing more once every pellet has been reached by some route.
    if (unreached.length === 0 && isMerged) return { outcome: 'exclusive' };
  }

  if (!canLinger) return { outcome: 'caught', withinMs: latestCatch - start.time };
  return unreached.length > 0 ? { outcome: 'unsafe', cells: unreached } : { outcome: 'exclusive' };
}
