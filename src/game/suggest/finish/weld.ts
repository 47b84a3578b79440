import { randomBelow, shuffled, type Chance } from '../../engine/random';
import { flood } from '../../flood';
import { pointOf } from '../../geometry';
import type { Work } from '../../work';
import { isOnEdge } from './cells';
import type { Plan } from './plan';

/** A piece of wall of no more cells than this is a speck. */
export const SPECK = 2;
/** A longer piece makes a corridor with no way off it. */
const LONGEST_PIECE = 8;
/** A corridor is walled up only if the way round it is found among this many cells. */
const DETOUR_CELLS = 400;

/** The cells of a piece of wall, short of the border, or somewhat over `most` of them. */
export function pieceAt(plan: Plan, cell: number, most: number): Set<number> {
  const isWall = (at: number) => !plan.open[at] && !isOnEdge(plan.sketch.draft, at);
  return flood([cell], (at) => plan.beside[at].filter(isWall), most);
}

export const touchesBorder = (plan: Plan, cells: Iterable<number>): boolean =>
  [...cells].some((cell) => plan.beside[cell].some((at) => isOnEdge(plan.sketch.draft, at)));

function lengthOf({ sketch }: Plan, piece: Set<number>): number {
  const points = [...piece].map((cell) => pointOf(sketch.draft, cell));
  return Math.max(...[0, 1].map((axis) => new Set(points.map((point) => point[axis])).size));
}

/** The corridor through a cell, up to a junction or a cell of `ends` each way. */
function corridorAt(plan: Plan, cell: number, ends?: Set<number>): number[] {
  const isPassage = (at: number) => plan.open[at] && plan.exits(at).length === 2 && !ends?.has(at);
  return isPassage(cell) ? [...flood([cell], (at) => plan.exits(at).filter(isPassage))] : [];
}

/** Walls a corridor up, if there is a way round it. */
function wallUp(plan: Plan, corridor: number[]): boolean {
  plan.set(corridor, 0);
  const [from, to] = corridor.flatMap(plan.exits);
  const near = new Set([from]);
  for (const cell of from === to || to === undefined ? [] : near) {
    if (cell === to) return true;
    if (near.size < DETOUR_CELLS) for (const next of plan.exits(cell)) near.add(next);
  }
  plan.set(corridor, 1);
  return false;
}

interface Pass {
  /** Whether a corridor should go, asked before and after it is walled up. */
  before(corridor: number[]): boolean;
  after?(corridor: number[]): boolean;
  readonly ends?: Set<number>;
  /** Mirror images make a loop of every two corridors that cross the middle. */
  readonly lopsided?: boolean;
}

/** Offers every corridor once. Where one has a mirror image, both go or neither does. */
function* weld(plan: Plan, chance: Chance, pass: Pass): Work<void> {
  const offered = new Set<number>();
  const passages = [...plan.open.keys()].filter((cell) => plan.open[cell] && plan.isFree(cell));
  for (const cell of shuffled(passages, chance)) {
    if (offered.has(cell)) continue;
    const corridor = corridorAt(plan, cell, pass.ends);
    for (const at of corridor) offered.add(at).add(pass.lopsided ? at : plan.mirror(at));
    if (corridor.length === 0 || !corridor.every(plan.isFree) || !pass.before(corridor)) continue;
    yield 50;
    const image = corridor.map(plan.mirror);
    const isTwin = () => {
      const other = corridorAt(plan, image[0], pass.ends);
      return other.length === image.length && image.every((at) => other.includes(at));
    };
    const hasTwin = !pass.lopsided && !corridor.includes(image[0]) && isTwin();
    if (!wallUp(plan, corridor)) continue;
    const both = !hasTwin || (image.every(plan.isFree) && isTwin() && wallUp(plan, image));
    if (!both || pass.after?.(corridor) === false)
      plan.set(hasTwin ? [...corridor, ...image] : corridor, 1);
  }
}

/** Joins blocks of wall into pieces of up to `most` cells, the smallest first. No dead end comes of it. */
export function* weldPieces(plan: Plan, chance: Chance, most: number): Work<void> {
  const passFor = (small: number, largest: number): Pass => ({
    before: (corridor) =>
      (small === SPECK || !touchesBorder(plan, corridor) || randomBelow(chance, 6) === 0) &&
      corridor
        .flatMap((cell) => plan.beside[cell])
        .some(
          (cell) =>
            !plan.open[cell] &&
            !isOnEdge(plan.sketch.draft, cell) &&
            pieceAt(plan, cell, small).size <= small,
        ),
    after(corridor) {
      const piece = pieceAt(plan, corridor[0], largest);
      const fits = piece.size <= (touchesBorder(plan, corridor) ? most / 2 : largest);
      return fits && lengthOf(plan, piece) <= LONGEST_PIECE;
    },
  });
  yield* weld(plan, chance, passFor(SPECK, most * 0.6));
  yield* weld(plan, chance, passFor(most / 3, most * 0.75));
  yield* weld(plan, chance, passFor(most / 2, most));
  yield* weld(plan, chance, { before: passFor(SPECK, most).before });
}

/** Walls up nearly every loop, so that the order in which things are done matters. */
export const weldLabyrinth = (plan: Plan, chance: Chance, crossings: Set<number>): Work<void> =>
  weld(plan, chance, {
    ends: crossings,
    lopsided: true,
    before: () => randomBelow(chance, 12) > 0,
  });
