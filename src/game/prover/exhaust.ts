import { hasPellet } from '../engine/pellets';
import type { GameState } from '../engine/state';
import { stateKey } from '../engine/stateKey';
import { Tile } from '../level/tiles';
import type { Work } from '../work';
import { forEachSafeStep, movesOf, weightOf, type Trail } from './choices';

export type Exhaustion =
  | { readonly outcome: 'won'; readonly moves: string }
  | { readonly outcome: 'caught'; readonly withinMs: number }
  | { readonly outcome: 'unsafe'; readonly cells: readonly number[] }
  /** Each pellet can be eaten, but no route eats them all. */
  | { readonly outcome: 'exclusive' }
  | { readonly outcome: 'undecided' };

const MEMORY_BYTES = 200_000_000;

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
  const keyBytes = 120 + 2 * stateKey(start, pelletsOf(start)).length;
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
        const id = stateKey(child, pelletsOf(child));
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
