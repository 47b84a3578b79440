import { step } from '../engine/engine';
import { keyOfMove } from '../engine/replay';
import { startGame } from '../engine/start';
import { clamp, wholeOf, type Region } from '../geometry';
import type { Draft } from '../level/draft';
import { validate, type LevelMap } from '../level/levelMap';
import { sameGrid } from '../level/same';
import { isBarrier, isGadget, Tile } from '../level/tiles';
import { prove } from '../prover/prove';
import type { Route } from '../prover/route';
import { limited, type Work } from '../work';
import { areaOf, backgroundOf, withOtherHalf } from './finish/background';
import { blemishes, BLOCKS, layCorridors, STROKES, type Style } from './finish/corridors';
import { furnish } from './finish/furnish';
import type { Plan } from './finish/plan';
import { hasLetters, readSketch, withHouse, type Sketch } from './finish/sketch';
import type { Report, Suggestion } from './suggestion';
import { quickProofWork } from './trial';

const VARIANTS = 3;
const ROUNDS = 9;
/** Layouts are cheap, so each round draws about this many cells of them and keeps the best. */
const CELLS_PER_ROUND = 10_000;

const PUZZLES_TRIED = 16;
const PROOF = { leastWork: 300_000, effort: 1.5 };
/** The shares of a fitting number of ghosts to try, until one is proved. */
const GHOST_SHARES = [1, 0.5, 0];

interface Approach {
  readonly sketch: Sketch;
  readonly style: Style;
  /** Whether the drawing is to be looked at, and not itself a maze. */
  readonly isPicture: boolean;
}

function approachesTo(draft: Draft, within: Region): Approach[] {
  const blank = backgroundOf(draft, areaOf(draft, within));
  const plain = readSketch(draft, blank, within);
  const isChase = draft.rules.clock === 'live';
  const whole = withOtherHalf(draft, blank, within);
  const housed = {
    ...((isChase && withHouse(plain)) || plain),
    isInscription: !whole && hasLetters(plain),
  };
  const hasRoomForBlocks = isChase && Math.min(draft.width, draft.height) >= 13;
  const style = hasRoomForBlocks ? BLOCKS : STROKES;
  return [
    ...(whole ? [{ sketch: readSketch(whole, blank, within), style, isPicture: false }] : []),
    { sketch: housed, style, isPicture: !whole },
    { sketch: housed, style: STROKES, isPicture: !whole },
    { sketch: plain, style, isPicture: !whole },
  ];
}

interface Proved {
  readonly draft: Draft;
  readonly level: LevelMap;
  readonly route: Route;
}

function* proved(plan: Plan, isPicture: boolean, shares: number[]): Work<Proved | undefined> {
  let tried: Draft | undefined;
  for (const ghosts of shares) {
    const draft = furnish(plan, isPicture, ghosts);
    const level = draft && validate(draft).level;
    if (!level) return undefined;
    if (tried && sameGrid(tried, draft)) continue;
    tried = draft;
    const budget = Math.max(PROOF.leastWork, PROOF.effort * quickProofWork(level));
    const verdict = yield* limited(prove(startGame(level)), budget);
    if (verdict?.verdict === 'beatable') return { draft, level, route: verdict };
  }
  return undefined;
}

/** A puzzle is better for each gadget that its solution meets or cannot go round, and then for being longer. */
function interestOf({ level, route }: Proved): number {
  const state = startGame(level);
  const met = new Set<number>();
  for (const move of route.moves) {
    step(state, keyOfMove(move));
    if (isGadget(level.cells[state.cell])) met.add(state.cell);
  }
  const barriers = [...met].filter((cell) => isBarrier(level.cells[cell]));
  const unavoidable = barriers.filter(
    (cell) => !validate({ ...level, cells: level.cells.with(cell, Tile.wall) }).level,
  );
  const kinds = new Set([...met].map((cell) => level.cells[cell]));
  return (kinds.size + 2 * unavoidable.length) * level.cells.length + route.moves.length;
}

function* bestOf({ sketch, style, isPicture }: Approach, seed: number): Work<Proved | undefined> {
  const chance = { random: seed };
  const count = clamp(Math.round(CELLS_PER_ROUND / sketch.roles.length), 1, 24);
  const plans: { plan: Plan; faults: number }[] = [];
  while (plans.length < count) {
    const plan = yield* layCorridors(sketch, style, chance);
    plans.push({ plan, faults: blemishes(plan) });
  }
  plans.sort((a, b) => a.faults - b.faults);
  if (sketch.draft.rules.clock === 'live')
    return yield* proved(plans[0].plan, isPicture, GHOST_SHARES);
  // Puzzles are quick to prove with no ghost, so only the best is tried with one.
  let best: { plan: Plan; puzzle: Proved; interest: number } | undefined;
  for (const { plan } of plans.slice(0, PUZZLES_TRIED)) {
    const puzzle = yield* proved(plan, isPicture, [0]);
    const interest = puzzle ? interestOf(puzzle) : 0;
    if (puzzle && interest > (best?.interest ?? 0)) best = { plan, puzzle, interest };
  }
  return best && ((yield* proved(best.plan, isPicture, [1])) ?? best.puzzle);
}

/** Keeps what was drawn and fills the rest, in up to three ways that are each proved beatable. */
export function* finishings(draft: Draft, within: Region | undefined, report: Report): Work<void> {
  const approaches = approachesTo(draft, within ?? wholeOf(draft));
  const found: Suggestion[] = [];
  for (let round = 0; round < ROUNDS && found.length < VARIANTS; round++) {
    const made = yield* bestOf(approaches[round % approaches.length], draft.rules.seed + round);
    if (!made || [{ draft }, ...found].some((other) => sameGrid(other.draft, made.draft))) continue;
    const { cells } = made.draft;
    const changed = [...cells.keys()].filter((cell) => cells[cell] !== draft.cells[cell]);
    found.push({ draft: made.draft, changed, route: made.route, change: { code: 'finished' } });
    report([...found]);
  }
}
