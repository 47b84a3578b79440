import { shuffled, type Chance } from '../../engine/random';
import { flood } from '../../flood';
import { isPellet, Tile } from '../../level/tiles';
import { clumps, isOnEdge } from './cells';
import type { Plan } from './plan';
import { Role } from './sketch';

const LONGEST_DOORWAY = 5;

const mayDig = ({ sketch: { roles } }: Plan, cell: number): boolean =>
  roles[cell] === Role.free || roles[cell] === Role.shell;

/** The straight ways through wall from a cell to another corridor, shortest first. */
function doorwaysFrom(plan: Plan, from: number, isGoal: (cell: number) => boolean): number[][] {
  return plan.beside[from]
    .map((first) => {
      const way: number[] = [];
      let cell = first;
      for (; !plan.open[cell] && mayDig(plan, cell); cell += first - from) way.push(cell);
      return plan.open[cell] && isGoal(cell) ? way : [];
    })
    .filter((way) => way.length > 0 && way.length <= LONGEST_DOORWAY)
    .sort((a, b) => a.length - b.length);
}

function digWithImage(plan: Plan, way: number[]): boolean {
  if (!plan.dig(way)) return false;
  const image = way.map(plan.mirror);
  const { roles } = plan.sketch;
  const isAlike = (cell: number) =>
    [cell, ...plan.beside[cell]].every((at) => roles[at] === roles[plan.mirror(at)]);
  if (way.every(isAlike)) plan.dig(image);
  return true;
}

/** Runs a corridor through each stop that would be walled in or at a dead end. */
export function passThroughStops(plan: Plan): void {
  for (const stop of plan.sketch.stops)
    for (const way of doorwaysFrom(plan, stop, () => true))
      if (plan.exits(stop).length < 2) digWithImage(plan, way);
}

/** The shortest way through wall from a part to any goal, however it bends. */
function tunnelFrom(plan: Plan, part: number[], goals: Set<number>): number[] {
  const cameFrom = new Map<number, number | undefined>(part.map((cell) => [cell, undefined]));
  for (const cell of cameFrom.keys()) {
    if (goals.has(cell)) {
      const way: number[] = [];
      for (let at = cameFrom.get(cell); at !== undefined; at = cameFrom.get(at)) way.push(at);
      return way;
    }
    for (const next of plan.beside[cell])
      if (!cameFrom.has(next) && (plan.open[next] || mayDig(plan, next))) cameFrom.set(next, cell);
  }
  return [];
}

/** A ghost house, a gap in the border, or a carving that is only to be read. */
function staysShut(
  { sketch: { draft, roles, isInscription }, beside }: Plan,
  part: number[],
): boolean {
  const isCarved = (cell: number) => roles[cell] === Role.kept && draft.cells[cell] === Tile.floor;
  const isHouse =
    part.some((cell) => beside[cell].some((next) => draft.cells[next] === Tile.door)) &&
    !part.some((cell) => isPellet(draft.cells[cell]) || draft.cells[cell] === Tile.player);
  return (
    isHouse || part.every((cell) => isOnEdge(draft, cell) || (isInscription && isCarved(cell)))
  );
}

/** Joins every part that it can to the largest: by two doorways far apart, to make a loop. */
export function joinParts(plan: Plan, chance: Chance): void {
  const { roles } = plan.sketch;
  const open = [...plan.open.keys()].filter((cell) => plan.open[cell]);
  const [largest = [], ...others] = clumps(open, plan.exits);
  let joined = new Set(largest);
  for (const part of others) {
    if (joined.has(part[0]) || staysShut(plan, part)) continue;
    const endsFirst = (cells: number[]) =>
      cells.sort((a, b) => +(plan.exits(a).length > 1) - +(plan.exits(b).length > 1));
    const opens = (cell: number) =>
      doorwaysFrom(plan, cell, (goal) => joined.has(goal)).some((way) => digWithImage(plan, way));
    const first = endsFirst(shuffled(part, chance)).find(opens);
    if (first !== undefined) {
      const own = new Set(part);
      const nearestFirst = [...flood([first], (at) => plan.exits(at).filter((to) => own.has(to)))];
      endsFirst(nearestFirst.slice(1 + (part.length >> 1)).reverse()).find(opens);
    } else if (part.some((cell) => roles[cell] !== Role.free))
      plan.set(tunnelFrom(plan, part, joined), 1);
    joined = flood(largest, plan.exits);
  }
}
