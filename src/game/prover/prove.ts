import { playMoves } from '../engine/replay';
import { copyState, type GameState } from '../engine/state';
import { pointOf } from '../level/draft';
import { countOf, describePlaces, type Point } from '../level/problem';
import { beamSearch } from './beam';
import { exhaust, type Exhaustion } from './exhaust';
import { greedyGuide } from './guides';
import type { Work } from './work';

export interface Route {
  readonly moves: string;
  /** The game's clock at the win. */
  readonly timeMs: number;
}

export type Verdict =
  | ({ readonly verdict: 'beatable' } & Route)
  | { readonly verdict: 'impossible'; readonly reason: string; readonly cells: readonly Point[] }
  | { readonly verdict: 'unknown' };

/** No route is offered until the engine has played it to a win with no life lost. */
export function checkRoute(start: GameState, moves: string): Route {
  const end = playMoves(copyState(start), moves);
  if (end.status !== 'won' || end.deaths !== start.deaths)
    throw new Error('The route does not win.');
  return { moves, timeMs: end.time };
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
  const impossible = (reason: string, cells: Point[] = []): Verdict => ({
    verdict: 'impossible',
    reason,
    cells,
  });
  switch (end.outcome) {
    case 'won':
      return { verdict: 'beatable', ...checkRoute(start, end.moves) };
    case 'caught':
      return impossible(
        `Every route is caught within ${(Math.max(1, Math.ceil(end.withinMs / 100)) / 10).toFixed(1)} s.`,
      );
    case 'unsafe': {
      const cells = end.cells.map((cell) => pointOf(start.board.level, cell));
      return impossible(
        `${countOf(cells.length, 'pellet')} can never be eaten safely ${describePlaces(cells)}.`,
        cells,
      );
    }
    case 'exclusive':
      return impossible('Each pellet can be eaten, but no route eats them all and survives.');
  }
}
