import type { Board } from '../engine/board';
import { exitOf } from '../engine/exits';
import { hasPellet } from '../engine/pellets';
import { randomBelow, type Chance } from '../engine/random';
import type { GameState } from '../engine/state';
import { NONE, reverseOf } from '../geometry';
import { Flood } from '../prover/flood';

/** How well one bot plays. */
export interface Skill {
  /** It acts on where the ghosts were this long ago. */
  readonly reactionMs: number;
  /** It sees no ghost more rows plus columns away than this. */
  readonly sight: number;
  /** The chance in a thousand of missing a key, at the Classic pace. */
  readonly slips: number;
}

export const randomSkill = (chance: Chance): Skill => ({
  reactionMs: 120 + randomBelow(chance, 200),
  sight: 6 + randomBelow(chance, 6),
  slips: 10 + randomBelow(chance, 60),
});

const CLASSIC_STEP_MS = 130;
/** It treats frightened ghosts as dangerous again this long before they are. */
const FRIGHT_CAUTION_MS = 1000;
/** Past this many steps it stops looking round, and walks to a pellet that it remembers. */
const NEARBY_STEPS = 8;
/** It wants to be on a cell this many ghost steps before any ghost could. */
const MARGIN_STEPS = 1.2;

/** Plays like a person might: eats what is near, keeps a way out, and is a little late. */
export class Bot {
  private readonly walk: Flood;
  private readonly threat: Flood;
  private readonly firstKey: Int8Array;
  /** Oldest first; each holds `cell * 4 + direction` for the dangers then in sight. */
  private readonly sightings: number[][] = [];
  /** For each key: how far it can run that way ahead of the ghosts, and the steps to a pellet. */
  private readonly escape = new Int32Array(4);
  private readonly meal = new Int32Array(4);
  private farPellet = NONE;

  constructor(board: Board) {
    this.walk = new Flood(board);
    this.threat = new Flood(board);
    this.firstKey = new Int8Array(board.level.cells.length);
  }

  forget(): void {
    this.sightings.length = 0;
    this.farPellet = NONE;
  }

  chooseKey(state: GameState, skill: Skill, chance: Chance): number {
    const { playerStepMs } = state.board.rules;
    this.sightings.push(dangersInSight(state, skill.sight));
    if (this.sightings.length > 1 + Math.round(skill.reactionMs / playerStepMs))
      this.sightings.shift();
    const slips = Math.min(400, (skill.slips * CLASSIC_STEP_MS) / playerStepMs);
    if (randomBelow(chance, 1000) < slips) return NONE;

    const horizon = this.sightings[0].length > 0 ? skill.sight : 1;
    const favourite = randomBelow(chance, 4);
    this.foresee(state.board, horizon + this.sightings.length);
    if (this.lookRound(state, horizon, favourite)) this.farPellet = NONE;
    else this.recallPellet(state);
    return this.pick(state, horizon, favourite);
  }

  /** Marks how soon a ghost could be on each cell, knowing that ghosts do not turn back. */
  private foresee({ graphs }: Board, steps: number): void {
    const ghostExits = graphs.ghost.exits;
    const { threat } = this;
    const dangers = this.sightings[0];
    threat.clear();
    for (const danger of dangers) if (!threat.has(danger >> 2)) threat.add(danger >> 2, 0);
    const sources = threat.size;
    for (const danger of dangers) {
      const onward = (direction: number) => ghostExits[(danger & ~3) + direction];
      const back = reverseOf(danger & 3);
      const inDeadEnd =
        onward(back ^ 1) === NONE && onward(back ^ 2) === NONE && onward(back ^ 3) === NONE;
      for (let direction = 0; direction < 4; direction++) {
        const next = onward(direction);
        if (next !== NONE && (direction !== back || inDeadEnd) && !threat.has(next))
          threat.add(next, 1);
      }
    }
    for (
      let head = sources;
      head < threat.size && threat.depth[threat.cells[head]] < steps;
      head++
    ) {
      threat.spread(threat.cells[head], ghostExits);
    }
  }

  /** Follows the cells that it would reach before any ghost. Returns whether it saw a pellet. */
  private lookRound(state: GameState, horizon: number, favourite: number): boolean {
    const { walk, threat, firstKey, escape, meal } = this;
    const { rules } = state.board;
    const pace = rules.playerStepMs / rules.ghostStepMs;
    const lag = this.sightings.length - 1;
    escape.fill(0);
    meal.fill(0);
    walk.clear();
    walk.add(state.cell, 0);
    let fed = false;
    for (let head = 0; head < walk.size; head++) {
      const cell = walk.cells[head];
      const depth = walk.depth[cell] + 1;
      if (depth > horizon && (fed || depth > NEARBY_STEPS)) break;
      for (let turn = 0; turn < 4; turn++) {
        const direction = (turn + favourite) & 3;
        const next = exitOf(state, cell, direction, 'player');
        if (next === NONE || walk.has(next)) continue;
        if (threat.has(next) && threat.depth[next] < (depth + lag) * pace + MARGIN_STEPS) continue;
        const key = (firstKey[next] = head === 0 ? direction : firstKey[cell]);
        walk.add(next, depth);
        escape[key] = Math.min(depth, horizon);
        if (meal[key] === 0 && hasPellet(state, next)) meal[key] = depth;
        fed ||= meal[key] > 0;
      }
    }
    return fed;
  }

  private recallPellet(state: GameState): void {
    const { board, cell } = state;
    if (this.farPellet === NONE || !hasPellet(state, this.farPellet))
      this.farPellet = this.walk.nearestPellet(state);
    const stepsFrom = (from: number) => this.walk.stepsTo(board, this.farPellet, from);
    const steps = stepsFrom(cell);
    for (let key = 0; key < 4; key++) {
      const next = exitOf(state, cell, key, 'player');
      if (next !== NONE && stepsFrom(next) < steps) this.meal[key] = steps;
    }
  }

  /** Safety first, then the nearest meal; when nothing is safe, the cell a ghost reaches last. */
  private pick(state: GameState, horizon: number, favourite: number): number {
    const { escape, meal, threat } = this;
    let [best, bestWorth] = [NONE, -Infinity];
    for (let turn = 0; turn < 4; turn++) {
      const key = (turn + favourite) & 3;
      const next = exitOf(state, state.cell, key, 'player');
      if (next === NONE) continue;
      const wins = state.pelletsLeft === 1 && meal[key] > 0 && meal[key] <= escape[key];
      const safety = wins ? horizon : escape[key];
      const appetite = meal[key] > 0 ? 1 + 3 / meal[key] : 0;
      const habit = key === state.direction ? 0.4 : 0;
      const worth = safety > 0 ? safety + appetite + habit : -1 / (1 + threat.depth[next]);
      if (worth > bestWorth) [best, bestWorth] = [key, worth];
    }
    return best;
  }
}

function dangersInSight(state: GameState, sight: number): number[] {
  const { columnOf, rowOf, stepsOut } = state.board;
  const frightEnding = state.frightUntil - state.time < FRIGHT_CAUTION_MS;
  const dangers: number[] = [];
  for (const { cell, mode, direction } of state.ghosts) {
    const away =
      Math.abs(columnOf[cell] - columnOf[state.cell]) + Math.abs(rowOf[cell] - rowOf[state.cell]);
    const dangerous = mode === 'hunting' || (mode !== 'eyes' && frightEnding);
    if (dangerous && away <= sight && stepsOut[cell] !== NONE) dangers.push(cell * 4 + direction);
  }
  return dangers;
}
