import { clamp, NONE, type Region } from '../geometry';
import { cellsWith } from '../level/census';
import { blankGrid, countTiles, type Draft } from '../level/draft';
import { distancesFrom, graphOf } from '../level/graph';
import { validate } from '../level/levelMap';
import { errorsOf } from '../level/problem';
import { isGadget, isGhost, Tile } from '../level/tiles';
import { race } from '../prover/race';
import { limited, type Work } from '../work';
import { edited, isCarpeted, isWithin, overlap, suggestionOf, type Edit } from './edit';
import { lengthenLimit, openTunnels, slowGhosts } from './mendRules';
import { Shortlist } from './shortlist';
import type { Report, Suggestion } from './suggestion';
import { quickProofWork, shortened, tryOut } from './trial';
import { findTrouble } from './trouble';
import { tweaksOf, type Tweak } from './tweaks';

/** In quick proofs: the search for better mends, and the longer one while there are not yet three. */
const EFFORT = { better: 40, any: 120 };
const LEAST_WORK = { better: 8_000_000, any: 24_000_000 };
const MOST_WORK = 150_000_000;
const NEAREST_CELLS = 400;
const PAIRED_TWEAKS = 80;
const LONG_LOOK = { tweaks: 10, effort: 5 };
/** Twice as long a solution makes up for this much of a tweak's cost. */
const WORTH_OF_LENGTH = 1.25;

/** Every tweak near the trouble, the likeliest and gentlest first. */
function* likelyTweaks(draft: Draft, within?: Region): Work<Tweak[]> {
  const { width, height, cells } = draft;
  const trouble = yield* findTrouble(draft);
  const throughWalls = graphOf({ ...blankGrid(width, height), rules: draft.rules }, 'player');
  const distances = distancesFrom(throughWalls, trouble);
  const walk = distancesFrom(graphOf(draft, 'player'), cellsWith(draft, Tile.player));
  yield 10 * cells.length;

  const beside = (edit: Edit) =>
    [...edit.keys()]
      .flatMap((cell) => [...throughWalls.exits.subarray(4 * cell, 4 * cell + 4)])
      .filter((cell) => cell !== NONE && cells[cell] !== Tile.wall);

  // A wall is a fine way to turn a puzzle's ghost, but a long shot in a big maze.
  const blockPromise = isCarpeted(draft) ? -2 : 0;

  /** An opening helps most where it joins cells that were far apart. */
  function promiseOf({ kind, edit }: Tweak): number {
    if (kind === 'block' || kind === 'addHazard') return blockPromise;
    if (kind !== 'open' && kind !== 'dig') return 0;
    const steps = beside(edit).map((cell) => (walk[cell] === NONE ? cells.length : walk[cell]));
    return Math.min(4, (Math.max(...steps) - Math.min(...steps)) / 2) - 3;
  }

  const isThing = (cell: number) =>
    isGhost(cells[cell]) || isGadget(cells[cell]) || cells[cell] === Tile.player;
  const remoteness = (cell: number) => Math.min(distances[cell], isThing(cell) ? 4 : Infinity);
  const tweaksAt = tweaksOf(draft, within);
  return [...cells.keys()]
    .filter((cell) => isWithin(draft, within, cell))
    .sort((a, b) => remoteness(a) - remoteness(b))
    .slice(0, NEAREST_CELLS)
    .flatMap((cell) =>
      tweaksAt(cell).map((tweak) => ({
        tweak,
        order: tweak.cost / 2 + remoteness(cell) - promiseOf(tweak),
      })),
    )
    .filter(({ tweak }) => tweak.kind !== 'addPellet')
    .sort((a, b) => a.order - b.order)
    .map(({ tweak }) => tweak);
}

/** Two cells at once, for a maze with two faults. */
function pairsOf(tweaks: readonly Tweak[]): Tweak[] {
  const singles = tweaks.filter(({ edit }) => edit.size === 1).slice(0, PAIRED_TWEAKS);
  return singles.flatMap((second, at) =>
    singles
      .slice(0, at)
      .filter((first) => !overlap(first.edit, second.edit))
      .map((first) => ({
        kind: first.kind,
        cost: first.cost + second.cost + 1,
        edit: new Map([...first.edit, ...second.edit]),
      })),
  );
}

/** Whether a maze has no errors but pellets, or a way out, that are walled off. */
export const canBeMended = (draft: Draft): boolean =>
  errorsOf(validate(draft).problems).every(
    ({ code }) => code === 'unreachable-pellets' || code === 'no-way-out',
  );

/** Finds the smallest changes that make a maze beatable, and none if it is already. */
export function* mend(draft: Draft, within: Region | undefined, report: Report): Work<void> {
  const work = quickProofWork(draft);
  if (!canBeMended(draft) || (yield* tryOut(draft, work)).outcome === 'won') return;
  const shortlist = new Shortlist(report);
  const { ghosts } = countTiles(draft);
  // Over a carpet, a route's length counts the pellets, and says nothing of a short cut.
  const isPuzzle = !isCarpeted(draft);

  function* offer(found: Suggestion, cost: number, kind: string = found.change.code): Work<void> {
    const route = isPuzzle ? yield* shortened(found.draft, found.route, work) : found.route;
    const worth = isPuzzle ? WORTH_OF_LENGTH * Math.log2(route.moves.length) : 0;
    shortlist.add({ suggestion: { ...found, route }, kind, cost: cost - worth });
  }

  const decided = new Set<Tweak>();
  function* tryEach(tweaks: readonly Tweak[], proofWork: number): Work<void> {
    for (const tweak of tweaks) {
      if (decided.has(tweak)) continue;
      const trial = yield* tryOut(edited(draft, tweak.edit), proofWork);
      if (trial.outcome !== 'undecided') decided.add(tweak);
      if (trial.outcome === 'won')
        yield* offer(suggestionOf(draft, tweak.edit, trial.route), tweak.cost, tweak.kind);
    }
  }

  /** A mended maze may still be hard to prove, so the likeliest few get a long look beside the quick ones. */
  function* mendCells(): Work<void> {
    const tweaks = yield* likelyTweaks(draft, within);
    const clearings = tweaks.filter(({ kind }) => kind === 'clearFloor' || kind === 'removeGadget');
    const likeliest = [clearings, tweaks].flatMap((all) => all.slice(0, LONG_LOOK.tweaks));
    yield* race(tryEach(tweaks, work), tryEach(likeliest, work * LONG_LOOK.effort), {
      headStart: work * LONG_LOOK.effort,
      settles: () => false,
    });
    if (!shortlist.isFull) yield* tryEach(pairsOf(tweaks), work);
  }

  function* mendRules(): Work<void> {
    if (within) return;
    if (!draft.rules.tunnels) yield* openTunnels(draft, offer);
    if (draft.rules.timeLimitMs > 0) yield* lengthenLimit(draft, offer);
    if (ghosts > 0) yield* slowGhosts(draft, offer);
  }

  const search = race(mendCells(), mendRules(), { headStart: 0, settles: () => false });
  yield* limited(search, clamp(EFFORT.better * work, LEAST_WORK.better, MOST_WORK));
  if (!shortlist.isFull)
    yield* limited(search, clamp(EFFORT.any * work, LEAST_WORK.any, MOST_WORK));
}
