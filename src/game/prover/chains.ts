import { NONE } from '../geometry';
import type { Work } from '../work';
import type { Components } from './components';
import { grown } from './keyTable';
import { LINKS, type StateGraph } from './stateGraph';

const MOST_TRACKED = 30;
const MOST_FAILURES = 2_000_000;
const BATCH = 20_000;
/** A larger component is worth any likely detour. */
const STEPS_PER_STATE = 64;

/**
 * Looks for a chain of components that stands on every pellet. Most pellets come by themselves, so it
 * tracks only those that an earlier chain has missed. If no chain takes even those, none takes all.
 */
export class Chains {
  private readonly graph: StateGraph;
  private readonly parts: Components;
  /** The components one step on from each, the most promising first, and where each list starts. */
  private nexts = new Int32Array(1024);
  private readonly nextsAt: Int32Array;
  /** A bit for each tracked pellet: in a component, and in it or anywhere after it. */
  private readonly own: Int32Array;
  private readonly ahead: Int32Array;
  /** For each component, a linked list of the sets of pellets that cannot be eaten from it. */
  private readonly lastFailure: Int32Array;
  private failures = new Int32Array(1024);
  private failuresEnd = 2;
  private work = 0;

  constructor(graph: StateGraph, parts: Components) {
    [this.graph, this.parts] = [graph, parts];
    this.nextsAt = new Int32Array(parts.count + 1);
    this.own = new Int32Array(parts.count);
    this.ahead = new Int32Array(parts.count);
    this.lastFailure = new Int32Array(parts.count);
  }

  /** `pellets` are cells, the hardest first. From the end of the chain, a cell that `isEnd` can be reached. */
  *find(
    pellets: readonly number[],
    isEnd: (cell: number) => boolean,
  ): Work<number[] | 'none' | 'undecided'> {
    if (!(yield* this.link(isEnd))) return 'none';
    for (let tracked = 0; ; tracked++) {
      const chain = yield* this.chainThrough((1 << tracked) - 1);
      if (typeof chain === 'string') return chain;
      const covered = new Set<number>();
      for (const part of chain)
        for (const state of this.membersOf(part)) covered.add(this.graph.cells[state]);
      const missed = pellets.find((cell) => !covered.has(cell));
      if (missed === undefined) return chain;
      if (tracked === MOST_TRACKED) return 'undecided';
      this.track(missed, 1 << tracked);
      yield this.graph.size >> 3;
    }
  }

  private membersOf(part: number): Int32Array {
    return this.parts.members.subarray(this.parts.starts[part], this.parts.starts[part + 1]);
  }

  /** Links the components from which an end can be reached. Returns whether the first is one. */
  private *link(isEnd: (cell: number) => boolean): Work<boolean> {
    const { count, componentOf, members, starts } = this.parts;
    const { links, cells } = this.graph;
    // Higher nearer a large component, and 0 with no way to an end.
    const promise = new Int32Array(count);
    const linkedFrom = new Int32Array(count).fill(NONE);
    for (let part = 0; part < count; part++) {
      const nexts: number[] = [];
      let hasEnd = false;
      for (let at = starts[part]; at < starts[part + 1]; at++) {
        hasEnd ||= isEnd(cells[members[at]]);
        for (let link = members[at] * LINKS; link < (members[at] + 1) * LINKS; link++) {
          const next = links[link] > 0 ? componentOf[links[link] - 1] : part;
          if (promise[next] === 0 || linkedFrom[next] === part) continue;
          linkedFrom[next] = part;
          nexts.push(next);
        }
        if (at % BATCH === 0) yield BATCH;
      }
      if (nexts.length > 1) nexts.sort((a, b) => promise[b] - promise[a]);
      const size = starts[part + 1] - starts[part];
      if (hasEnd || nexts.length > 0)
        promise[part] = Math.max(
          size * STEPS_PER_STATE,
          nexts.length > 0 ? promise[nexts[0]] - 1 : 0,
        );
      let end = this.nextsAt[part];
      this.nexts = grown(this.nexts, end + nexts.length);
      for (const next of nexts) this.nexts[end++] = next;
      this.nextsAt[part + 1] = end;
    }
    return promise[componentOf[0]] > 0;
  }

  private track(cell: number, bit: number): void {
    const { own, ahead, nexts, nextsAt, graph, parts } = this;
    for (let state = 0; state < graph.size; state++)
      if (graph.cells[state] === cell) own[parts.componentOf[state]] |= bit;
    for (let part = 0; part < parts.count; part++) {
      let bits = own[part];
      for (let at = nextsAt[part]; at < nextsAt[part + 1]; at++) bits |= ahead[nexts[at]];
      ahead[part] = bits;
    }
  }

  /** Depth first, and on as far as it can go once it has all that is wanted. */
  private *chainThrough(wanted: number): Work<number[] | 'none' | 'undecided'> {
    const { own, nexts, nextsAt } = this;
    const enter = (part: number, left: number) => ({
      part,
      left: left & ~own[part],
      at: nextsAt[part],
    });
    const path = [enter(this.parts.componentOf[0], wanted)];
    while (path.length > 0) {
      const top = path[path.length - 1];
      if (top.at < nextsAt[top.part + 1]) {
        const next = nexts[top.at++];
        if (this.mayEat(next, top.left & ~own[next])) path.push(enter(next, top.left));
      } else if (top.left === 0) return path.map(({ part }) => part);
      else {
        if (this.failuresEnd > 2 * MOST_FAILURES) return 'undecided';
        this.noteFailure(top.part, top.left);
        path.pop();
      }
      if (++this.work < BATCH) continue;
      yield this.work >> 2;
      this.work = 0;
    }
    return 'none';
  }

  private mayEat(part: number, left: number): boolean {
    const { failures } = this;
    if (left & ~this.ahead[part]) return false;
    for (let at = this.lastFailure[part]; at > 0; at = failures[at + 1], this.work++)
      if ((failures[at] & ~left) === 0) return false;
    return true;
  }

  private noteFailure(part: number, left: number): void {
    const at = this.failuresEnd;
    this.failures = grown(this.failures, (this.failuresEnd += 2));
    this.failures[at] = left;
    this.failures[at + 1] = this.lastFailure[part];
    this.lastFailure[part] = at;
  }
}
