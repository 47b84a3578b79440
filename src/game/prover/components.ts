import type { Work } from '../work';
import { LINKS, type StateGraph } from './stateGraph';

const BATCH = 20_000;

/** The largest groups of states that can each reach all the others. */
export interface Components {
  readonly count: number;
  /** For each state. A step never leads to a higher number. */
  readonly componentOf: Int32Array;
  /** The states, a component at a time. */
  readonly members: Int32Array;
  /** Where each component starts in `members`, and where the last ends. */
  readonly starts: Int32Array;
}

/** Tarjan's method, with a stack of its own, since a path may be a million states long. */
export function* findComponents({ size, links }: StateGraph): Work<Components> {
  const componentOf = new Int32Array(size).fill(-1);
  const [members, starts] = [new Int32Array(size), new Int32Array(size + 1)];
  // A state's place on `open` stands for the order of its visit.
  const [open, path] = [new Int32Array(size), new Int32Array(size)];
  const lowest = new Int32Array(size).fill(-1);
  const linksTried = new Uint8Array(size);
  let [count, opened, depth] = [0, 1, 1];
  lowest[0] = 0;

  for (let turn = 1; depth > 0; turn++) {
    if (turn % BATCH === 0) yield BATCH / 4;
    const state = path[depth - 1];
    if (linksTried[state] < LINKS) {
      const next = links[state * LINKS + linksTried[state]] - 1;
      if (next >= 0 && lowest[next] < 0) {
        lowest[next] = opened;
        open[opened++] = path[depth++] = next;
        continue;
      }
      if (next >= 0 && componentOf[next] < 0) lowest[state] = Math.min(lowest[state], lowest[next]);
      linksTried[state]++;
      continue;
    }
    depth--;
    if (open[lowest[state]] !== state) continue;
    let end = starts[count];
    while (opened > lowest[state]) componentOf[(members[end++] = open[--opened])] = count;
    starts[++count] = end;
  }
  return { count, componentOf, members, starts };
}
