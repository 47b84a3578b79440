import type { GameState } from '../engine/state';
import { LIMITS } from '../level/limits';
import type { Work } from '../work';
import { Backtracker, priorityOf, type Candidate } from './backtracker';
import type { BeamOptions } from './beam';
import { forEachChild } from './children';
import { movesOf, weightOf } from './choices';
import { HOPELESS } from './guides';

/** How far back it remembers the steps not taken. Few traps close from farther away. */
const MEMORY_STEPS = 96;
const CHECKPOINT_STEPS = 128;

interface Branch extends Candidate {
  readonly steps: number;
}

/** The steps not yet taken, the latest and best on top. */
class Branches {
  private readonly stack: Branch[];
  /** For each recent step, the cells that the player has been tried on. */
  private readonly tried = Array.from({ length: MEMORY_STEPS }, () => new Set<number>());
  private deepest: number;

  constructor(first: Branch) {
    this.stack = [first];
    this.deepest = first.steps;
  }

  add(siblings: Branch[]): void {
    this.stack.push(...siblings.sort((a, b) => b.priority - a.priority));
  }

  /** Each cell is tried once at each step, so a trap costs its size and not its number of routes. */
  take(): Branch | undefined {
    const { stack } = this;
    for (let branch = stack.pop(); branch; branch = stack.pop()) {
      const cells = this.tried[branch.steps % MEMORY_STEPS];
      if (branch.steps > this.deepest) {
        this.deepest = branch.steps;
        cells.clear();
        while (stack.length > 0 && stack[0].steps <= branch.steps - MEMORY_STEPS) stack.shift();
      }
      if (cells.has(branch.state.cell)) continue;
      cells.add(branch.state.cell);
      return branch;
    }
    return undefined;
  }
}

/**
 * Looks for a win depth first: it takes the best step, and when caught, the latest one not yet tried.
 * Its routes are longer than a beam's, but it plays only about two steps for each that it keeps.
 */
export function* dive(
  start: GameState,
  options: Omit<BeamOptions, 'width' | 'mostSteps'>,
): Work<string | undefined> {
  const { guide, chance, retreats } = options;
  const weight = weightOf(start);
  const root = { state: start, trail: undefined, estimate: guide.estimate(start), priority: 0 };
  const backtracker = new Backtracker({ candidates: [root], steps: 0 }, retreats, CHECKPOINT_STEPS);
  let branches = new Branches({ ...root, steps: 0 });

  for (;;) {
    const parent = branches.take();
    const layer = { candidates: parent ? [parent] : [], steps: parent?.steps ?? 0 };
    backtracker.record(layer);
    if (!parent || backtracker.isStuck(layer)) {
      const checkpoint = backtracker.retreat();
      if (!checkpoint) return undefined;
      branches = new Branches({ ...checkpoint.candidates[0], steps: checkpoint.steps });
      continue;
    }
    if (parent.steps === LIMITS.replaySteps) return undefined;
    options.note?.(parent.estimate.rank, parent.trail);

    const children: Branch[] = [];
    const win = forEachChild(parent, guide, (state, trail, estimate) => {
      const priority = priorityOf(estimate, chance);
      if (estimate.rank !== HOPELESS)
        children.push({ state, trail, estimate, priority, steps: parent.steps + 1 });
    });
    if (win) return movesOf(win);
    branches.add(children);
    yield 3 * weight + (guide.takeWork?.() ?? 0);
  }
}
