import type { Board } from '../engine/board';
import type { Marks } from '../engine/cellSet';
import type { GameState } from '../engine/state';
import { clamp, NONE } from '../geometry';
import { gadgetsIn } from '../level/census';
import { Tile, type Gadget } from '../level/tiles';
import { Places } from './places';
import { Zone, type Door } from './zone';

/** Where to go once a zone is cleared. */
export interface Errand {
  /** Absent when the game can be won in this zone. */
  readonly door?: Door;
  /** How many doors lie between here and the next pellets, or the win. */
  readonly doorsLeft: number;
}

export type Plan = Errand | 'stuck' | 'unsure';

/** A zone with all of its pellets eaten, and the way that a search came to it. */
interface Visit {
  readonly zone: Zone;
  readonly pellets: readonly number[];
  readonly key: string;
  readonly from?: { readonly visit: Visit; readonly door: Door };
}

const NEED_NO_PLAN: readonly Gadget[] = ['portal', 'treat', 'sleeper', 'patroller'];
/** Work for one question. It shrinks while questions prove too hard, and grows back when they do not. */
const ALLOWANCE = { least: 500, most: 400_000 };
const MEMORY_BYTES = 60_000_000;
const ZONE_BYTES = 2000;
const PLANS_KEPT = 200_000;
const DEEPEST = 500;
const RIVALS_KEPT = 8;

/** Undefined where the player can always walk straight to every pellet, and needs nothing else. */
export const plannerFor = (board: Board): Planner | undefined =>
  gadgetsIn(board.level).every((gadget) => NEED_NO_PLAN.includes(gadget))
    ? undefined
    : new Planner(board);

/**
 * Solves a maze as if it had no ghosts and no time limit, a zone at a time. Ghosts never help the
 * player past a gadget, so a game that it calls stuck cannot be won in this life.
 */
export class Planner {
  readonly places: Places;
  /** By the state of the keys, gates and floor. */
  private readonly zones = new Map<string, Zone[]>();
  private zonesMade = 0;
  private readonly plans = new Map<string, Plan>();
  /** Cracked floor that no slide can run into, so that a hole there can only be in the way. */
  private readonly plainCracks: Marks;
  private allowance = ALLOWANCE.most;

  constructor(board: Board) {
    const places = (this.places = new Places(board));
    const { usables, level } = board;
    this.plainCracks = usables.cells
      .filter((cell) => level.cells[cell] === Tile.cracked)
      .filter((cell) =>
        places.entries[places.at(cell, NONE)].every((step) => places.facingAt(step >> 2) === NONE),
      )
      .reduce((marks, cell) => usables.withMark(marks, cell), usables.unmarked);
  }

  zoneOf(state: GameState): Zone {
    const { places, zones } = this;
    const key = `${+state.switched} ${state.used.join()}`;
    const place = places.of(state);
    const known = zones.get(key) ?? [];
    places.work += 8 + (known.length >> 2);
    let zone = known.find((other) => other.has(place));
    if (zone) return zone;
    if (++this.zonesMade % Math.ceil(MEMORY_BYTES / (ZONE_BYTES + 12 * places.count)) === 0)
      zones.clear();
    zone = new Zone(this.zonesMade, places, state);
    zones.set(key, [...known, zone]);
    return zone;
  }

  /** Gives up as unsure after so much `work`; by default, after as much as seems worth while. */
  planFor(zone: Zone, pellets: readonly number[], work?: number): Plan {
    if (this.plans.size > PLANS_KEPT) this.plans.clear();
    const visit = visitTo(zone, pellets);
    const known = this.plans.get(visit.key);
    if (known && (known !== 'unsure' || work === undefined)) return known;
    const plan = this.search(visit, this.places.work + (work ?? this.allowance), 0);
    this.plans.set(visit.key, plan);
    const factor = plan === 'unsure' ? 0.5 : 1.25;
    this.allowance = clamp(this.allowance * factor, ALLOWANCE.least, ALLOWANCE.most);
    return plan;
  }

  /** Breadth-first to the nearest zone with more pellets from which the rest can be won. */
  private search(first: Visit, workLimit: number, depth: number): Plan {
    const known = this.plans.get(first.key);
    if (known && known !== 'unsure') return known;
    if (this.isWon(first)) return { doorsLeft: 0 };
    if (depth > DEEPEST) return 'unsure';
    const queue = [first];
    const seen = new Set([first.key]);
    const rivals = new Map<string, Marks[]>();
    for (const visit of queue) {
      if (visit.zone.isCutOff(visit.pellets) || this.isOutdone(visit.zone, rivals)) continue;
      for (const door of visit.zone.doors) {
        if (this.places.work > workLimit) return 'unsure';
        const next = visitTo(this.zoneOf(door.after), visit.pellets, { visit, door });
        this.places.work += 12 + next.pellets.length;
        if (seen.has(next.key) || this.plans.get(next.key) === 'stuck') continue;
        seen.add(next.key);
        if (this.isWon(next) || next.pellets.some((bits, word) => bits !== visit.pellets[word])) {
          const rest = this.search({ ...next, from: undefined }, workLimit, depth + 1);
          if (rest === 'unsure') return rest;
          if (rest !== 'stuck') return this.rememberWayTo(next);
        } else queue.push(next);
      }
    }
    for (const { key } of queue) this.plans.set(key, 'stuck');
    return 'stuck';
  }

  private isWon({ zone, pellets }: Visit): boolean {
    return (
      (zone.coverage.hasWayOut || !this.places.board.hasWayOut) && pellets.every((bits) => !bits)
    );
  }

  /** Whether the search has been in the same spot with fewer holes, and all else the same. */
  private isOutdone({ state, members }: Zone, rivals: Map<string, Marks[]>): boolean {
    const { used, switched } = state;
    const spot = members.reduce((least, place) => Math.min(least, place));
    const key = `${spot} ${+switched} ${used.map((bits, word) => bits & ~this.plainCracks[word]).join()}`;
    const earlier = rivals.get(key) ?? [];
    if (earlier.some((marks) => marks.every((bits, word) => (bits & ~used[word]) === 0)))
      return true;
    if (earlier.length < RIVALS_KEPT) rivals.set(key, [...earlier, used]);
    return false;
  }

  /** Returns the errand at the start of the way. */
  private rememberWayTo(last: Visit): Errand {
    let errand: Errand = { doorsLeft: 0 };
    for (let { from } = last; from; from = from.visit.from) {
      errand = { door: from.door, doorsLeft: errand.doorsLeft + 1 };
      this.plans.set(from.visit.key, errand);
    }
    return errand;
  }
}

function visitTo(zone: Zone, before: readonly number[], from?: Visit['from']): Visit {
  const pellets = before.map((bits, word) => bits & zone.coverage.missedPellets[word]);
  return { zone, pellets, key: `${zone.id} ${pellets.join()}`, from };
}
