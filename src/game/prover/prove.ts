import { playMoves } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import { pointOf, type Point } from '../geometry';
import type { Work } from '../work';
import { beamSearch } from './beam';
import { exhaust, type Exhaustion } from './exhaust';
import { greedyGuide } from './guides';

export interface Route {
  readonly moves: string;
  /** The game's clock at the win. */
  readonly timeMs: number;
  /** Whether it is proved that no route wins in fewer steps. */
  readonly shortest: boolean;
}

/** Why there is no win. `unsafe` is about the verdict's cells. */
export type Reason =
  | { readonly code: 'caught'; readonly withinMs: number }
  | { readonly code: 'unsafe' | 'exclusive' };

export type Verdict =
  | ({ readonly verdict: 'beatable' } & Route)
  | { readonly verdict: 'impossible'; readonly reason: Reason; readonly cells: readonly Point[] }
  | { readonly verdict: 'unknown' };

/** No route is offered until the engine has played it to a win with no life lost. */
export function checkRoute(start: GameState, moves: string): Route {
  const end = playMoves(copyState(start), moves);
  if (end.status !== 'won' || end.deaths !== start.deaths)
    throw new Error('The route does not win.');
  return { moves, timeMs: end.time, shortest: false };
}

function* findRoute(start: GameState): Work<string> {
  const guide = greedyGuide(start);
  const chance = { random: 1 };
  for (let attempt = 0; ; attempt++) {
    const width = 6 << Math.min(attempt, 8);
    const moves = yield* beamSearch(start, {
      guide,
      width,
      chance,
      retreats: 12 + (start.pelletsLeft >> 4),
    });
    if (moves !== undefined) return moves;
  }
}

/** The exhaustive search joins in only after this much work, since most mazes never need it. */
const HEAD_START = 200_000;

/** Searches until it has a verdict, which may be never: the caller decides when to stop. */
export function* prove(start: GameState): Work<Verdict> {
  const finding = findRoute(start);
  let exhausting: Work<Exhaustion> | undefined = exhaust(start);
  for (let lead = -HEAD_START; ;) {
    if (exhausting && lead > 0) {
      const slice: IteratorResult<number, Exhaustion> = exhausting.next();
      if (!slice.done) {
        lead -= slice.value;
        yield slice.value;
      } else if (slice.value.outcome === 'undecided') exhausting = undefined;
      else return verdictOf(start, slice.value);
    } else {
      const slice = finding.next();
      if (slice.done) return { verdict: 'beatable', ...checkRoute(start, slice.value) };
      lead += slice.value;
      yield slice.value;
    }
  }
}

function verdictOf(start: GameState, end: Exclude<Exhaustion, { outcome: 'undecided' }>): Verdict {
  if (end.outcome === 'won') return { verdict: 'beatable', ...checkRoute(start, end.moves) };
  const reason: Reason =
    end.outcome === 'caught' ? { code: 'caught', withinMs: end.withinMs } : { code: end.outcome };
  const cells = end.outcome === 'unsafe' ? end.cells : [];
  return {
    verdict: 'impossible',
    reason,
    cells: cells.map((cell) => pointOf(start.board.level, cell)),
  };
}
