import { randomBelow, type Chance } from '../engine/random';
import type { GameState } from '../engine/state';
import { LIMITS } from '../level/limits';
import type { Work } from '../work';
import { forEachSafeStep, movesOf, weightOf, type Trail } from './choices';

/** Ranks states for the beam; lower is nearer a win. */
export interface Guide {
  /** Sets `rank` and `memo` on a node, from those of the node before it if there is one. */
  rank(node: Node, parent?: Node): void;
}

export interface Node {
  readonly state: GameState;
  readonly trail: Trail | undefined;
  rank: number;
  /** The guide's own running figure. */
  memo: number;
  order: number;
}

export interface BeamOptions {
  readonly guide: Guide;
  readonly width: number;
  readonly chance: Chance;
  /** Gives up on routes longer than this. */
  readonly mostSteps?: number;
  /** How many dead ends it may back out of. */
  readonly retreats: number;
}

const MEMORY_WORDS = 3_000_000;
const CHECKPOINT_STEPS = 12;
const CHECKPOINTS = 24;
const CHECKPOINT_WIDTH = 8;

/** Tells nearly all states of one step apart. A collision loses a route, never a verdict. */
function sketchOf(state: GameState, rank: number): number {
  let hash = Math.imul(state.cell, 0x9e3779b1) ^ Math.imul(rank, 0x85ebca6b);
  for (const ghost of state.ghosts)
    hash = Math.imul(hash ^ (ghost.cell * 4 + ghost.direction), 0x01000193) + 1;
  return hash & 0x3fffffff;
}

/**
 * Looks for a win by keeping only the most promising states of each step. When all of them are
 * caught, or stop eating, it goes back a little way and tries again with a wider beam.
 */
export function* beamSearch(start: GameState, options: BeamOptions): Work<string | undefined> {
  const { guide, chance, mostSteps = LIMITS.replaySteps } = options;
  const weight = weightOf(start);
  const widest = Math.max(4, Math.floor(MEMORY_WORDS / weight / 30));
  const { width: columns, height: rows, cells } = start.board.level;
  const crowd = new Int32Array(cells.length);
  const root: Node = { state: start, trail: undefined, rank: 0, memo: 0, order: 0 };
  guide.rank(root);

  const checkpoints = [{ layer: [root], steps: 0 }];
  let { layer, steps } = checkpoints[0];
  let [bestRank, bestAt] = [root.rank, 0];
  let [retreats, setbacks, troubleRank] = [0, 0, Infinity];

  while (steps < mostSteps) {
    const width = Math.min(widest, options.width << Math.min(setbacks, 5));
    const children: Node[] = [];
    const seen = new Set<number>();
    let win: Trail | undefined;
    for (const parent of layer) {
      forEachSafeStep(parent.state, (state, key) => {
        const node: Node = {
          state,
          trail: { key, before: parent.trail },
          rank: 0,
          memo: 0,
          order: 0,
        };
        if (state.status === 'won') {
          win = node.trail;
          return;
        }
        guide.rank(node, parent);
        const sketch = sketchOf(state, node.rank);
        if (seen.has(sketch)) return;
        seen.add(sketch);
        node.order = node.rank + randomBelow(chance, 1024) / 1024;
        children.push(node);
      });
    }
    if (win) return movesOf(win);
    yield layer.length * 3 * weight;
    layer = select(children, width, crowd);
    steps++;

    if (layer.length > 0 && layer[0].rank < bestRank) {
      [bestRank, bestAt] = [layer[0].rank, steps];
      if (
        bestRank < troubleRank &&
        layer[0].state.pelletsLeft < checkpoints[checkpoints.length - 1].layer[0].state.pelletsLeft
      ) {
        [setbacks, troubleRank] = [0, Infinity];
      }
    }
    const patience = (columns + rows + 20) * (1 + setbacks);
    if (layer.length === 0 || steps - bestAt > patience) {
      if (++retreats > options.retreats) return undefined;
      troubleRank = Math.min(troubleRank, bestRank);
      checkpoints.length = Math.max(1, checkpoints.length - (1 << Math.min(setbacks++, 5)));
      ({ layer, steps } = checkpoints[checkpoints.length - 1]);
      [bestRank, bestAt] = [layer[0].rank, steps];
    } else if (
      bestAt === steps &&
      steps >= checkpoints[checkpoints.length - 1].steps + CHECKPOINT_STEPS
    ) {
      if (checkpoints.length === CHECKPOINTS) checkpoints.splice(1, 1);
      checkpoints.push({ layer: layer.slice(0, CHECKPOINT_WIDTH), steps });
    }
  }
  return undefined;
}

/** The best nodes, but few on any one cell, so that one trap cannot catch them all. */
function select(nodes: Node[], width: number, crowd: Int32Array): Node[] {
  nodes.sort((a, b) => a.order - b.order);
  const perCell = 1 + (width >> 4);
  const kept: Node[] = [];
  for (const node of nodes) {
    if (crowd[node.state.cell] === perCell) continue;
    crowd[node.state.cell]++;
    if (kept.push(node) === width) break;
  }
  for (const node of kept) crowd[node.state.cell] = 0;
  return kept;
}
