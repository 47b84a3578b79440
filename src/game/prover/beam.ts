import type { Chance } from '../engine/random';
import type { GameState } from '../engine/state';
import { clamp } from '../geometry';
import { LIMITS } from '../level/limits';
import { Tile } from '../level/tiles';
import type { Work } from '../work';
import { Backtracker, priorityOf, type Candidate, type Layer } from './backtracker';
import { forEachChild } from './children';
import { movesOf, weightOf, type Trail } from './choices';
import { HOPELESS, type Estimate, type Guide } from './guides';

export interface BeamOptions {
  readonly guide: Guide;
  readonly width: number;
  readonly chance: Chance;
  /** Gives up on routes longer than this. */
  readonly mostSteps?: number;
  /** How many dead ends it may back out of. */
  readonly retreats: number;
  /** Told the best route of each step. */
  readonly note?: (rank: number, trail: Trail | undefined) => void;
}

const MEMORY_WORDS = 1_000_000;
/** The routes behind a wider beam outlive its states, and pile up as garbage. */
const WIDTH = { least: 4, most: 2048 };

/**
 * Looks for a win by keeping only the most promising states of each step. When all of them are
 * caught, or stop eating, it goes back a little way and tries again with a wider beam.
 */
export function* beamSearch(start: GameState, options: BeamOptions): Work<string | undefined> {
  const { guide, chance, mostSteps = LIMITS.replaySteps } = options;
  const weight = weightOf(start);
  const widest = clamp(Math.floor(MEMORY_WORDS / weight / 30), WIDTH.least, WIDTH.most);
  const crowd = new Int32Array(start.board.level.cells.length);
  const root = { state: start, trail: undefined, estimate: guide.estimate(start), priority: 0 };
  let layer: Layer = { candidates: [root], steps: 0 };
  const backtracker = new Backtracker(layer, options.retreats);

  while (layer.steps < mostSteps) {
    options.note?.(layer.candidates[0].estimate.rank, layer.candidates[0].trail);
    const { children, win } = expand(layer, guide, chance);
    if (win) return movesOf(win);
    yield layer.candidates.length * 3 * weight + (guide.takeWork?.() ?? 0);

    const width = Math.min(widest, options.width * backtracker.effort);
    layer = { candidates: select(children, width, crowd), steps: layer.steps + 1 };
    backtracker.record(layer);
    if (!backtracker.isStuck(layer)) continue;
    const checkpoint = backtracker.retreat();
    if (!checkpoint) return undefined;
    layer = checkpoint;
  }
  return undefined;
}

/** The distinct states one step on that could still win, and a step that does win if there is one. */
function expand({ candidates }: Layer, guide: Guide, chance: Chance) {
  const children: Candidate[] = [];
  const seen = new Set<number>();
  const keep = (state: GameState, trail: Trail, estimate: Estimate) => {
    const sketch = sketchOf(state, estimate.rank);
    if (estimate.rank === HOPELESS || seen.has(sketch)) return;
    seen.add(sketch);
    children.push({ state, trail, estimate, priority: priorityOf(estimate, chance) });
  };
  let win: Trail | undefined;
  for (const parent of candidates) win = forEachChild(parent, guide, keep) ?? win;
  return { children, win };
}

/** Tells nearly all states of one step apart. A collision loses a route, never a verdict. */
function sketchOf(state: GameState, rank: number): number {
  let hash = Math.imul(state.cell, 0x9e3779b1) ^ Math.imul(rank, 0x85ebca6b);
  const isOnIce = state.board.level.cells[state.cell] === Tile.ice;
  hash ^= Math.imul(+state.switched + (isOnIce ? 2 + 2 * state.direction : 0), 0x27d4eb2f);
  for (const bits of state.used) hash = Math.imul(hash ^ bits, 0x01000193);
  for (const ghost of state.ghosts)
    hash = Math.imul(hash ^ (ghost.asleep ? -1 : ghost.cell * 4 + ghost.direction), 0x01000193) + 1;
  return hash & 0x3fffffff;
}

/**
 * The best candidates, but few on any one cell, so that one trap cannot catch them all.
 * `crowd` is scratch space for a count on each cell, and is left all zeros.
 */
function select(candidates: Candidate[], width: number, crowd: Int32Array): Candidate[] {
  candidates.sort((a, b) => a.priority - b.priority);
  const perCell = 1 + (width >> 4);
  const kept: Candidate[] = [];
  for (const candidate of candidates) {
    if (crowd[candidate.state.cell] === perCell) continue;
    crowd[candidate.state.cell]++;
    if (kept.push(candidate) === width) break;
  }
  for (const { state } of kept) crowd[state.cell] = 0;
  return kept;
}
