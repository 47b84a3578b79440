import { exitOf } from '../engine/exits';
import { copyState, type GameState } from '../engine/state';
import { NONE } from '../geometry';
import { errandGuide, type ErrandEstimate } from '../prover/errandGuides';
import { HOPELESS, type Guide } from '../prover/guides';
import type { Planner } from '../prover/planner';
import { stepAlone } from '../prover/zone';

const KEYS = [0, 1, 2, 3];

/** What a bot understands of the gadgets: what to fetch or press next, and which steps lose the game. */
export class Errands {
  private readonly planner: Planner;
  private readonly guide: Guide<ErrandEstimate>;
  private now: ErrandEstimate | undefined;

  constructor(planner: Planner) {
    this.planner = planner;
    this.guide = errandGuide(planner);
  }

  get isStuck(): boolean {
    return this.now?.rank === HOPELESS;
  }

  forget(): void {
    this.now = undefined;
  }

  /** Call at each of the player's steps. */
  watch(state: GameState): void {
    this.now = this.guide.estimate(copyState(state), this.now);
  }

  /** Whether arriving on a cell changes the maze, or leaves no way back. */
  isBeyondDoor(cell: number, direction: number): boolean {
    return !this.now?.zone.has(this.planner.places.at(cell, direction));
  }

  isDeadEnd(key: number): boolean {
    const { now } = this;
    if (!now || !this.isBeyondDoor(exitOf(now.state, now.state.cell, key, 'player'), key))
      return false;
    return this.rankAfter(now, key) === HOPELESS;
  }

  /** The keys that lead nearer to the next pellet, key, switch or way out. */
  keysOnward(): number[] {
    const { now } = this;
    return now ? KEYS.filter((key) => this.rankAfter(now, key) < now.rank) : [];
  }

  private rankAfter(now: ErrandEstimate, key: number): number {
    if (exitOf(now.state, now.state.cell, key, 'player') === NONE) return HOPELESS;
    return this.guide.estimate(stepAlone(now.state, key), now).rank;
  }
}
